"""One package for each family of models. Each trains, evaluates, predicts and exports its own."""
