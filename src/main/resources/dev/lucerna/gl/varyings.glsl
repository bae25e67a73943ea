// What the core pipeline's stages pass on. The linker drops whatever the fragment stage does not read.

#if FLAT
#define SHADED flat
#else
#define SHADED
#endif

#if INSTANCE_MATERIAL
#define FOR_MATERIAL flat mat4 material;
#else
#define FOR_MATERIAL
#endif

#if INSTANCE_LIGHTS
#define FOR_LIGHT_ROWS flat mat2x4 lightRows;
#else
#define FOR_LIGHT_ROWS
#endif

// Pixels that are lit get the vertex colour as "frontColor". Outlines say in "back" which face they stand for.
#if PER_PIXEL
#define FOR_LIGHTING vec3 position; SHADED vec3 normal; flat float back; FOR_MATERIAL FOR_LIGHT_ROWS
#else
#define FOR_LIGHTING SHADED vec4 backColor; SHADED vec3 frontHighlight; SHADED vec3 backHighlight;
#endif

// LINE_SHAPE
#define STEPPED 0
#define SQUARE 1
#define SOFT 2
#define THIN 3

// Outlines with soft edges pass on a "rim": the pixels from their middle in x and y, and their radius.
#define RIMMED (OUTLINES != 0 && (LINE_SHAPE == SOFT || SMOOTH_POINTS != 0))

// With the position and six clip distances, this comes to at most the 64 numbers that every driver can pass on.
#define VARYINGS Varyings { \
    SHADED vec4 frontColor; \
    FOR_LIGHTING \
    vec4 coordinates[TEXTURE_UNITS == 0 ? 1 : TEXTURE_UNITS]; \
    float fogDistance; \
    float shadowDepth; \
    flat float pointSize; \
}
