"""What every message has in common."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

MAX_MESSAGE_BYTES = 2 * 1024 * 1024
MAX_DOCUMENTS = 1_000
MAX_HEADS = 10_000_000

Id = Annotated[str, StringConstraints(min_length=1, max_length=200)]
Label = Annotated[str, StringConstraints(max_length=500)]
Ids = Annotated[list[Id], Field(max_length=200)]
D20 = Annotated[int, Field(ge=1, le=20)]
D100 = Annotated[int, Field(ge=1, le=100)]
Modifier = Annotated[int, Field(ge=-1_000, le=1_000)]
Heads = Annotated[int, Field(ge=0, le=MAX_HEADS)]
Quadrant = Literal["forward", "port", "starboard", "aft"]


class Model(BaseModel):
    """Refuses unknown keys, so that a mistyped one is named and never ignored."""

    # Deferring spares each nested model a validator of its own, which is most of start-up.
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True, allow_inf_nan=False)
