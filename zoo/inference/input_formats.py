"""How grounding models join a claim to its evidence. Each was trained on one format, and needs that one."""

from dataclasses import dataclass
from pathlib import Path

from zoo.errors import UserError
from zoo.saving.checkpoint import Checkpoint
from zoo.text.subwords import EncodedPair, SubwordTokenizer

# Beside a prompt, the evidence can take a few more tokens than it does alone.
SLACK, LEAST_ROOM = 4, 16


@dataclass(frozen=True)
class InputFormat:
    """The default is an NLI model's: the tokenizer's own pair of evidence and claim."""

    prompt: str = "{evidence}"
    """The first sequence. The claim is the second, unless it has a place in here."""
    question_prompt: str | None = None
    """In place of `prompt`, for a claim that answers a question."""
    one_sequence: bool = False
    """Whether the claim follows in the same sequence, after one end-of-sequence token."""
    supported: int | None = None
    """The class that means supported, which the checkpoints do not name."""

    def encode(
        self, tokenizer: SubwordTokenizer, claim: str, evidence: str, question: str = ""
    ) -> EncodedPair:
        """The model's input. Evidence that does not fit is cut."""
        prompt, room = self._fitting_prompt(tokenizer, claim, question)
        for size in range(room, 0, -SLACK):
            encoded = self._joined(tokenizer, prompt, claim, evidence, question)
            if len(encoded.token_ids) <= tokenizer.max_length:
                return encoded
            evidence = "".join(tokenizer.windows(evidence, size)[:1])
        return self._joined(tokenizer, prompt, claim, "", question)

    def room(self, tokenizer: SubwordTokenizer, claim: str, question: str = "") -> int:
        """How many tokens of evidence fit beside the claim and the prompt."""
        return self._fitting_prompt(tokenizer, claim, question)[1]

    def _fitting_prompt(self, tokenizer: SubwordTokenizer, claim: str, question: str) -> tuple[str, int]:
        """A question is left out if it would take over half of the evidence's room."""

        def room(prompt: str) -> int:
            return tokenizer.max_length - len(self._joined(tokenizer, prompt, claim, "", question)[0]) - SLACK

        tokenizer.check(claim)
        if (plain := room(self.prompt)) < LEAST_ROOM:
            raise UserError(
                f"The statement that begins {claim[:40]!r} leaves no room for evidence in this model's "
                "prompt. Split it into shorter statements."
            )
        if question and self.question_prompt and (left := room(self.question_prompt)) >= plain / 2:
            return self.question_prompt, left
        return self.prompt, plain

    def _joined(
        self, tokenizer: SubwordTokenizer, prompt: str, claim: str, evidence: str, question: str
    ) -> EncodedPair:
        first, second = tokenizer.tokens(
            [prompt.format(claim=claim, evidence=evidence, question=question), claim]
        )
        if "{claim}" in prompt:
            return tokenizer.as_single(first)
        if self.one_sequence:
            end_of_sequence = tokenizer.as_single([]).token_ids[-1]
            return tokenizer.as_single([*first, end_of_sequence, *second])
        return tokenizer.join([first, second])


# By a word in the checkpoint's name. The prompts are the models' own, and must stay as they are.
SEQUENCE_FORMATS = {
    # github.com/Liyan06/MiniCheck, minicheck/inference.py
    "minicheck": InputFormat(one_sequence=True, supported=1),
    # github.com/derenlei/FactCG, factcg/utils.py
    "factcg": InputFormat(
        '{evidence}\n\nChoose your answer: based on the paragraph above can we conclude that "{claim}"?\n\n'
        "OPTIONS:\n- Yes\n- No\nI think the answer is ",
        supported=1,
    ),
}
TOKEN_FORMATS = {
    # github.com/KRLabsOrg/LettuceDetect, lettucedetect/prompts/
    "lettuce": InputFormat(
        "Summarize the following text:\npassage 1: {evidence}\noutput:",
        "Briefly answer the following question:\n{question}\nBear in mind that your response should be "
        "strictly based on the following 1 passages:\npassage 1: {evidence}\nIn case the passages do not "
        'contain the necessary information to answer the question, please reply with: "Unable to answer '
        'based on given passages."\noutput:',
        supported=0,
    ),
}


def known_format(checkpoint: Checkpoint) -> InputFormat | None:
    """The format of the model that this checkpoint's repository or folder is named after."""
    folder = Path(checkpoint.folder).absolute()
    name = folder.parents[1].name.rpartition("--")[2] if folder.parent.name == "snapshots" else folder.name
    formats = TOKEN_FORMATS if checkpoint.token_labels else SEQUENCE_FORMATS
    return next((each for word, each in formats.items() if word in name.lower()), None)
