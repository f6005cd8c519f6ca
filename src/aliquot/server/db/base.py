"""The base of every table, and column types that behave alike on SQLite and PostgreSQL."""

from typing import Annotated, Any, Generic, TypeVar

from pydantic import BaseModel
from sqlalchemy import JSON, BigInteger, Dialect, ForeignKey, Integer, MetaData, Text, TypeDecorator
from sqlalchemy.orm import DeclarativeBase, mapped_column, object_session

M = TypeVar("M", bound=BaseModel)

Id = Annotated[str, mapped_column(primary_key=True)]
Serial = Annotated[
    int, mapped_column(BigInteger().with_variant(Integer, "sqlite"), primary_key=True)
]

UNSETTLED = "unsettled"


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "ck": "ck_%(table_name)s_%(constraint_name)s",
        }
    )
    type_annotation_map = {
        int: BigInteger,
        str: Text,
        list[str]: JSON,
        dict[str, str]: JSON,
        dict[str, Any]: JSON,
    }


class Settled(Base):
    """A table that seldom changes, so `Transaction.cached` may keep what is read from it."""

    __abstract__ = True

    def __setattr__(self, name: str, value: object) -> None:
        super().__setattr__(name, value)
        if not name.startswith("_") and (session := object_session(self)):
            session.info[UNSETTLED] = True


def references(column: str) -> ForeignKey:
    # Checked at commit, so rows can be inserted in whichever order batches best.
    return ForeignKey(column, deferrable=True, initially="DEFERRED")


class JsonOf(TypeDecorator[M], Generic[M]):
    """A Pydantic model in one column. Assign a new value to change it."""

    impl = Text
    cache_ok = True

    def __init__(self, model: type[M]) -> None:
        super().__init__()
        self.model = model

    def process_bind_param(self, value: M | None, dialect: Dialect) -> str | None:
        return None if value is None else value.model_dump_json()

    def process_result_value(self, value: str | None, dialect: Dialect) -> M | None:
        return None if value is None else self.model.model_validate_json(value)
