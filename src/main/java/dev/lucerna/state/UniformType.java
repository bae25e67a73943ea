package dev.lucerna.state;

import dev.lucerna.data.GlConstant;

/** GLSL's types. A sampler holds the number of a texture unit. */
public enum UniformType implements GlConstant {
    FLOAT(0x1406, Scalar.FLOAT, 1, 1),
    FLOAT_VEC2(0x8B50, Scalar.FLOAT, 1, 2),
    FLOAT_VEC3(0x8B51, Scalar.FLOAT, 1, 3),
    FLOAT_VEC4(0x8B52, Scalar.FLOAT, 1, 4),
    INT(0x1404, Scalar.INT, 1, 1),
    INT_VEC2(0x8B53, Scalar.INT, 1, 2),
    INT_VEC3(0x8B54, Scalar.INT, 1, 3),
    INT_VEC4(0x8B55, Scalar.INT, 1, 4),
    UNSIGNED_INT(0x1405, Scalar.UNSIGNED_INT, 1, 1),
    UNSIGNED_INT_VEC2(0x8DC6, Scalar.UNSIGNED_INT, 1, 2),
    UNSIGNED_INT_VEC3(0x8DC7, Scalar.UNSIGNED_INT, 1, 3),
    UNSIGNED_INT_VEC4(0x8DC8, Scalar.UNSIGNED_INT, 1, 4),
    BOOL(0x8B56, Scalar.BOOL, 1, 1),
    BOOL_VEC2(0x8B57, Scalar.BOOL, 1, 2),
    BOOL_VEC3(0x8B58, Scalar.BOOL, 1, 3),
    BOOL_VEC4(0x8B59, Scalar.BOOL, 1, 4),
    FLOAT_MAT2(0x8B5A, Scalar.FLOAT, 2, 2),
    FLOAT_MAT3(0x8B5B, Scalar.FLOAT, 3, 3),
    FLOAT_MAT4(0x8B5C, Scalar.FLOAT, 4, 4),
    FLOAT_MAT2X3(0x8B65, Scalar.FLOAT, 2, 3),
    FLOAT_MAT2X4(0x8B66, Scalar.FLOAT, 2, 4),
    FLOAT_MAT3X2(0x8B67, Scalar.FLOAT, 3, 2),
    FLOAT_MAT3X4(0x8B68, Scalar.FLOAT, 3, 4),
    FLOAT_MAT4X2(0x8B69, Scalar.FLOAT, 4, 2),
    FLOAT_MAT4X3(0x8B6A, Scalar.FLOAT, 4, 3),
    SAMPLER_1D(0x8B5D, Scalar.INT, 1, 1),
    SAMPLER_2D(0x8B5E, Scalar.INT, 1, 1),
    SAMPLER_3D(0x8B5F, Scalar.INT, 1, 1),
    SAMPLER_CUBE(0x8B60, Scalar.INT, 1, 1),
    SAMPLER_1D_SHADOW(0x8B61, Scalar.INT, 1, 1),
    SAMPLER_2D_SHADOW(0x8B62, Scalar.INT, 1, 1),
    SAMPLER_2D_RECT(0x8B63, Scalar.INT, 1, 1),
    SAMPLER_2D_RECT_SHADOW(0x8B64, Scalar.INT, 1, 1),
    SAMPLER_1D_ARRAY(0x8DC0, Scalar.INT, 1, 1),
    SAMPLER_2D_ARRAY(0x8DC1, Scalar.INT, 1, 1),
    SAMPLER_BUFFER(0x8DC2, Scalar.INT, 1, 1),
    SAMPLER_1D_ARRAY_SHADOW(0x8DC3, Scalar.INT, 1, 1),
    SAMPLER_2D_ARRAY_SHADOW(0x8DC4, Scalar.INT, 1, 1),
    SAMPLER_CUBE_SHADOW(0x8DC5, Scalar.INT, 1, 1),
    SAMPLER_2D_MULTISAMPLE(0x9108, Scalar.INT, 1, 1),
    INT_SAMPLER_2D(0x8DCA, Scalar.INT, 1, 1),
    INT_SAMPLER_CUBE(0x8DCC, Scalar.INT, 1, 1),
    UNSIGNED_INT_SAMPLER_2D(0x8DD2, Scalar.INT, 1, 1),
    UNSIGNED_INT_SAMPLER_CUBE(0x8DD4, Scalar.INT, 1, 1);

    private final int glValue;
    private final Scalar scalar;
    private final int columns;
    private final int rows;

    /** What each number of a value is. */
    public enum Scalar {
        FLOAT,
        INT,
        UNSIGNED_INT,
        BOOL
    }

    UniformType(int glValue, Scalar scalar, int columns, int rows) {
        this.glValue = glValue;
        this.scalar = scalar;
        this.columns = columns;
        this.rows = rows;
    }

    @Override
    public int glValue() {
        return glValue;
    }

    public Scalar scalar() {
        return scalar;
    }

    /** Returns how many columns a matrix has in GLSL's terms, and 1 for any other type. */
    public int columns() {
        return columns;
    }

    /** Returns how many numbers one value has. */
    public int components() {
        return columns * rows;
    }
}
