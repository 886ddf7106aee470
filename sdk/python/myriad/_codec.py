"""Converts between a module's dataclasses and the bytes of its messages."""

from __future__ import annotations

import operator
import struct
from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

T = TypeVar("T")

# These formats serve both the struct module and NumPy.
NUMBER_FORMATS = {
    "bool": "?",
    "int8": "b",
    "int16": "h",
    "int32": "i",
    "int64": "q",
    "uint8": "B",
    "uint16": "H",
    "uint32": "I",
    "uint64": "Q",
    "float32": "f",
    "float64": "d",
}

# A string, and an array of no fixed length, begin with their length.
LENGTH = struct.Struct("<I")


class Field:
    """Encodes and decodes one field. An array of numbers is a NumPy array, and NumPy is not needed otherwise."""

    def __init__(self, description: str) -> None:
        """Takes a field as a signature spells it, such as "x:float64", "p:float32[3]" or "names:string[]"."""
        self.name, _, type_name = description.partition(":")
        self.kind, bracket, length = type_name.rstrip("]").partition("[")
        self.is_array = bool(bracket)
        self.fixed_length = int(length) if length else None
        self.is_string = self.kind == "string"
        self._format = "" if self.is_string else "<" + NUMBER_FORMATS[self.kind]
        if self.is_array and not self.is_string:
            import numpy

            self._numpy = numpy

    def encode(self, value: Any) -> list[bytes]:
        """Returns the value's bytes in several parts, so that a long array is not copied again."""
        if not self.is_array:
            return _encode_string(value) if self.is_string else [struct.pack(self._format, value)]

        items = value if self.is_string else self._numpy.asarray(value, self._format).ravel()
        if isinstance(items, str):
            raise ValueError("got a str, want an array that fits")
        if self.fixed_length not in (None, len(items)):
            raise ValueError(f"got {len(items)}, want an array that fits")

        parts = [LENGTH.pack(len(items))] if self.fixed_length is None else []
        if self.is_string:
            for item in items:
                parts += _encode_string(item)
        else:
            parts.append(items.tobytes())
        return parts

    def decode(self, data: bytes, offset: int) -> tuple[Any, int]:
        """Returns the value at an offset, and the offset after it."""
        if not self.is_array:
            if self.is_string:
                return _decode_string(data, offset)
            (number,) = struct.unpack_from(self._format, data, offset)
            return number, offset + struct.calcsize(self._format)

        count = self.fixed_length
        if count is None:
            count = int(LENGTH.unpack_from(data, offset)[0])
            offset += LENGTH.size
        if not self.is_string:
            numbers = self._numpy.frombuffer(data, self._format, count, offset)
            return numbers, offset + numbers.nbytes

        texts = []
        for _ in range(count):
            text, offset = _decode_string(data, offset)
            texts.append(text)
        return texts, offset


class RecordField:
    """Encodes and decodes a field that is a record, or a list of records."""

    def __init__(self, description: str, record_type: Callable[..., Any]) -> None:
        """Takes a field as a signature spells it, such as "points:{x:float64,y:float64}[]", and its records' class."""
        self.name, _, type_name = description.partition(":")
        fields, _, brackets = type_name[1:].rpartition("}")
        self._is_array = bool(brackets)
        self._fixed_length = int(brackets[1:-1]) if brackets[1:-1] else None
        self._codec = Codec(_split_fields(fields), record_type)

    def encode(self, value: Any) -> list[bytes]:
        """Returns the value's bytes in several parts."""
        if not self._is_array:
            return self._codec.encode(value)
        if self._fixed_length not in (None, len(value)):
            raise ValueError(f"got {len(value)}, want an array that fits")
        parts = [LENGTH.pack(len(value))] if self._fixed_length is None else []
        for record in value:
            parts += self._codec.encode(record)
        return parts

    def decode(self, data: bytes, offset: int) -> tuple[Any, int]:
        """Returns the value at an offset, and the offset after it."""
        if not self._is_array:
            return self._codec.decode_next(data, offset)
        count = self._fixed_length
        if count is None:
            count = int(LENGTH.unpack_from(data, offset)[0])
            offset += LENGTH.size
        records = []
        for _ in range(count):
            record, offset = self._codec.decode_next(data, offset)
            records.append(record)
        return records, offset


def _split_fields(text: str) -> list[str]:
    """Splits a record's fields at the commas that are not inside a further record."""
    fields: list[str] = []
    for part in text.split(","):
        if fields and fields[-1].count("{") > fields[-1].count("}"):
            fields[-1] += "," + part
        else:
            fields.append(part)
    return fields


def _encode_string(text: str) -> list[bytes]:
    encoded = text.encode()
    return [LENGTH.pack(len(encoded)), encoded]


def _decode_string(data: bytes, offset: int) -> tuple[str, int]:
    (length,) = LENGTH.unpack_from(data, offset)
    start = offset + LENGTH.size
    end = start + length
    return data[start:end].decode(), end


class Codec(Generic[T]):
    """Encodes and decodes the messages of one topic, or the records of one type."""

    def __init__(self, descriptions: Sequence[str], message_type: Callable[..., T]) -> None:
        self._message_type = message_type
        # A generated class lists the classes of its records by their fields' names.
        record_types = getattr(message_type, "_records", {})
        self._fields: list[Field | RecordField] = []
        for description in descriptions:
            record_type = record_types.get(description.partition(":")[0])
            self._fields.append(RecordField(description, record_type) if record_type else Field(description))

        # A message of several single numbers is converted by one call, which is much faster.
        self._packed: struct.Struct | None = None
        types = [description.partition(":")[2] for description in descriptions]
        if len(types) > 1 and all(name in NUMBER_FORMATS for name in types):
            self._packed = struct.Struct("<" + "".join(NUMBER_FORMATS[name] for name in types))
            self._values_of = operator.attrgetter(*(field.name for field in self._fields))

    def encode(self, message: T) -> list[bytes]:
        """Returns a message's bytes in several parts. A value that does not fit raises a ValueError that names it."""
        if self._packed:
            try:
                return [self._packed.pack(*self._values_of(message))]
            except (struct.error, OverflowError):
                # The loop below finds the field that is at fault.
                pass

        parts = []
        for field in self._fields:
            try:
                parts += field.encode(getattr(message, field.name))
            except (struct.error, AttributeError, OverflowError, TypeError, ValueError) as error:
                raise ValueError(f"{type(message).__name__}.{field.name}: {error}") from None
        return parts

    def decode(self, data: bytes, offset: int) -> T:
        """Returns the message at an offset. It trusts the data, which the bus has checked."""
        if self._packed:
            return self._message_type(*self._packed.unpack_from(data, offset))
        return self.decode_next(data, offset)[0]

    def decode_next(self, data: bytes, offset: int) -> tuple[T, int]:
        """Returns the message at an offset, and the offset after it."""
        if self._packed:
            return self._message_type(*self._packed.unpack_from(data, offset)), offset + self._packed.size

        values = []
        for field in self._fields:
            value, offset = field.decode(data, offset)
            values.append(value)
        return self._message_type(*values), offset
