"""Running a model of any family over many files, on many workers."""

from dataclasses import dataclass

from zoo.families import dispatch
from zoo.families.loading import open_model
from zoo.inference.bulk.jobs import OpenJob
from zoo.inference.journal import ROWS_AT_A_TIME
from zoo.settings import Settings


@dataclass(frozen=True)
class RunJob:
    settings: Settings
    model: str | None = None
    exact: bool = False

    def open(self) -> OpenJob:
        predictor = open_model(self.model, self.settings, self.exact)
        files = dispatch.model_files(predictor)
        return OpenJob(
            job=self,
            fingerprint=predictor.fingerprint,
            chunk_size=ROWS_AT_A_TIME,
            kinds=files.output_kinds,
            read=files.read,
            answer=predictor.predict,
            writer=lambda path, output: files.writer(output),
            check=predictor.check,
            companions=files.companions,
        )
