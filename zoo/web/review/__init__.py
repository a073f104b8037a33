"""The routes behind the review page. The browser holds all the work, and sends what each needs."""
