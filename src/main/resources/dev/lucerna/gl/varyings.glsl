// What the core pipeline's stages pass on. The linker drops whatever the fragment stage does not read.

#if FLAT
#define SHADED flat
#else
#define SHADED
#endif

#define VARYINGS Varyings { \
    SHADED vec4 frontColor; \
    SHADED vec4 backColor; \
    SHADED vec3 frontHighlight; \
    SHADED vec3 backHighlight; \
    vec4 coordinates[TEXTURE_UNITS + 1]; \
    float fogDistance; \
    flat float pointSize; \
}
