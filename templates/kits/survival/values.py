"""The names and amounts that several sections use."""

from typing import Annotated

from pydantic import Field

from spielwerk.spec.fields import Fraction, NameIn

ItemName = Annotated[str, NameIn("items")]
PhaseName = Annotated[str, NameIn("phases")]
TerrainName = Annotated[str, NameIn("terrain")]
BuildingName = Annotated[str, NameIn("buildings")]
Count = Annotated[int, Field(ge=1, le=99)]
Goods = Annotated[dict[ItemName, Count], Field(max_length=4)]
Rate = Annotated[float, Field(ge=0, le=100)]
Points = Annotated[float, Field(ge=-100, le=100)]
Radius = Annotated[float, Field(ge=0, le=16)]
Duration = Annotated[float, Field(ge=0.1, le=3600)]
Range = Annotated[list[Fraction], Field(min_length=2, max_length=2)]
