package dev.lucerna.io.osg;

/** The ways in which files store a number. */
enum NumberType {
    BYTE(1, Byte.MAX_VALUE, "Byte", "b"),
    UBYTE(1, 0xFF, "UByte", "ub"),
    SHORT(2, Short.MAX_VALUE, "Short", "s"),
    USHORT(2, 0xFFFF, "UShort", "us"),
    INT(4, Integer.MAX_VALUE, "Int", "i"),
    UINT(4, 0xFFFFFFFFL, "UInt", "ui"),
    FLOAT(4, 1, "Float", ""),
    DOUBLE(8, 1, "Double", "d");

    final int bytes;

    /** The value that stands for 1 in a colour or a normal. */
    final long unit;

    /** How class names spell one such number, and the suffix of a vector of them. */
    final String scalarName;

    final String vectorSuffix;

    NumberType(int bytes, long unit, String scalarName, String vectorSuffix) {
        this.bytes = bytes;
        this.unit = unit;
        this.scalarName = scalarName;
        this.vectorSuffix = vectorSuffix;
    }
}
