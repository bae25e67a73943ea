// The fixed-function fragment stage: texture environments, colour sum, fog and the alpha test. In a compatibility
// context it serves only to read stacks, and leaves smoothing and the alpha test to OpenGL.

// Functions, sources and operands, in the order of TexEnvCombine's enums.
#define REPLACE 0
#define MODULATE 1
#define ADD 2
#define ADD_SIGNED 3
#define INTERPOLATE 4
#define SUBTRACT 5
#define DOT3_RGB 6
#define DOT3_RGBA 7

#define CONSTANT 0
#define PRIMARY_COLOR 1
#define PREVIOUS 2
#define TEXTURE 3
#define TEXTURE0 4

#if COMPATIBILITY
#define IN_COORDINATES gl_TexCoord
#define IN_FOG_DISTANCE gl_FogFragCoord
#define fragment gl_FragColor
#define environmentColors gl_TextureEnvColor
#define SCALES(n) vec2(1.0)
#define fogColor gl_Fog.color
#define fogRange vec3(gl_Fog.density, gl_Fog.start, gl_Fog.end)
#else
#define IN_COORDINATES given.coordinates
#define IN_FOG_DISTANCE given.fogDistance
#define SCALES(n) environmentScales[n]
in VARYINGS given;
#if RIMMED
noperspective in vec3 rim;
#endif
layout(location = 0) out vec4 fragment;

uniform vec4 environmentColors[TEXTURE_UNITS + 1];
uniform vec4 environmentScales[TEXTURE_UNITS + 1];
uniform vec4 fogColor;
uniform vec3 fogRange; // Density, start and end.
#endif
uniform float alphaReference;

#define DECLARE_SAMPLER(n, type, clamped, rgb, alpha) uniform type sampler##n;
FOR_EACH_TEXTURE(DECLARE_SAMPLER)

vec4 primary;
vec4 texels[8];

// Bits 0 and 1 of "clamped" name the coordinates with GL_CLAMP, which blends with the border but never goes beyond it.
// Stopping short of 1 keeps the nearest texel inside the image.
vec3 project(vec4 coordinates, int clamped) {
    vec3 projected = coordinates.stp / coordinates.q;
    return mix(projected, clamp(projected, 0.0, 0.999999), notEqual(ivec3(clamped) & ivec3(1, 2, 0), ivec3(0)));
}

// The mipmap level comes from the coordinates as they were, unless bit 2 says that the driver takes no gradients.
#define DEFINE_LOOK_UP(type, axes) vec4 lookUp(type image, vec4 coordinates, int clamped) { \
    if (clamped == 0 || (clamped & 4) != 0) return texture(image, project(coordinates, clamped).axes); \
    vec2 free = project(coordinates, 0).st; \
    return textureGrad(image, project(coordinates, clamped).axes, dFdx(free), dFdy(free)); \
}
DEFINE_LOOK_UP(sampler2D, st)
DEFINE_LOOK_UP(sampler2DArray, stp)

vec4 lookUp(sampler2DShadow image, vec4 coordinates, int clamped) {
    return vec4(texture(image, project(coordinates, clamped)));
}

vec4 lookUp(samplerCube image, vec4 coordinates, int clamped) {
    return texture(image, coordinates.stp);
}

// An argument has four bits for its source, one that inverts it and one that takes its alpha.
vec4 argument(int n, int code) {
    int source = code & 15;
    vec4 value = source == CONSTANT ? environmentColors[n]
        : source == PRIMARY_COLOR ? primary
        : source == PREVIOUS ? fragment
        : texels[source == TEXTURE ? n : max(source - TEXTURE0, 0)];
    if ((code & 32) != 0) value = value.aaaa;
    return (code & 16) != 0 ? 1.0 - value : value;
}

// A combiner has three bits for its function, and then three arguments.
vec4 combine(int n, int combiner) {
    vec4 a = argument(n, combiner >> 3);
    vec4 b = argument(n, combiner >> 9);
    vec4 c = argument(n, combiner >> 15);
    int function = combiner & 7;
    if (function == REPLACE) return a;
    if (function == MODULATE) return a * b;
    if (function == ADD) return a + b;
    if (function == ADD_SIGNED) return a + b - 0.5;
    if (function == INTERPOLATE) return mix(b, a, c);
    if (function == SUBTRACT) return a - b;
    return vec4(4.0 * dot(a.rgb - 0.5, b.rgb - 0.5));
}

void applyEnvironment(int n, int rgb, int alpha) {
    vec4 colors = combine(n, rgb) * SCALES(n).x;
    float opacity = (rgb & 7) == DOT3_RGBA ? colors.a : combine(n, alpha).a * SCALES(n).y;
    fragment = clamp(vec4(colors.rgb, opacity), 0.0, 1.0);
}

// FOG is one more than the place in Fog.Falloff.
float clearness(float distance) {
    float density = fogRange.x * distance;
    if (FOG == 2) return exp(-density);
    if (FOG == 3) return exp(-density * density);
    return (fogRange.z - distance) / (fogRange.z == fogRange.y ? 1.0 : fogRange.z - fogRange.y);
}

// Sets the primary colour, and returns the highlight that is added after texturing.
vec3 findColors() {
#if COMPATIBILITY
    primary = gl_Color;
    return gl_SecondaryColor.rgb;
#elif PER_PIXEL
    bool back = TWO_SIDED != 0 && (OUTLINES == 0 ? !gl_FrontFacing : given.back != 0.0);
#if INSTANCE_MATERIAL
    mat4 material = back && INSTANCE_BACK == 0 ? backMaterial : given.material;
#else
    mat4 material = back ? backMaterial : frontMaterial;
#endif
#if INSTANCE_LIGHTS
    mat2x4 lightRows = given.lightRows;
#else
    mat2x4 lightRows = mat2x4(0.0);
#endif
    vec3 normal = unit(back ? -given.normal : given.normal);
    Shade shade = shadeSurface(material, given.frontColor, given.position, normal, lightRows);
    primary = shade.color;
    return shade.highlight;
#else
    bool back = TWO_SIDED != 0 && OUTLINES == 0 && !gl_FrontFacing;
    primary = back ? given.backColor : given.frontColor;
    return back ? given.backHighlight : given.frontHighlight;
#endif
}

void main() {
#if CASTING
    // The filter compares a surface with itself up to two texels away, so it steps back by twice its slope.
    gl_FragDepth = clamp(given.shadowDepth + 2.0 * fwidth(given.shadowDepth), 0.0, 1.0);
#endif
    vec3 highlight = findColors();
    fragment = primary;

    for (int n = 0; n < 8; n++) texels[n] = vec4(1.0);
#define SAMPLE(n, type, clamped, rgb, alpha) texels[n] = lookUp(sampler##n, IN_COORDINATES[n], clamped);
    FOR_EACH_TEXTURE(SAMPLE)
#define APPLY(n, type, clamped, rgb, alpha) applyEnvironment(n, rgb, alpha);
    FOR_EACH_TEXTURE(APPLY)

#if SEPARATE_SPECULAR
    fragment.rgb = min(fragment.rgb + highlight, 1.0);
#endif
#if FOG
    fragment.rgb = mix(fogColor.rgb, fragment.rgb, clamp(clearness(IN_FOG_DISTANCE), 0.0, 1.0));
#endif
#if SMOOTH_POINTS && !RIMMED
    vec3 rim = vec3((gl_PointCoord - 0.5) * (given.pointSize + 1.0), 0.5 * given.pointSize);
#endif
#if SMOOTH_POINTS || RIMMED
    float inside = rim.z - length(rim.xy);
    if (SMOOTH_POINTS != 0 && inside < 0.0) discard;
    fragment.a *= clamp(inside + 0.5, 0.0, 1.0);
#endif

    // As in OpenGL's own numbering of comparisons, bits 0, 1 and 2 fail less, equal and greater.
    int outcome = fragment.a < alphaReference ? 1 : fragment.a == alphaReference ? 2 : 4;
    if (ALPHA_FAILS != 0 && (ALPHA_FAILS & outcome) != 0) discard;
    // Half an alpha casts, however interpolation has rounded it.
    if (CASTING == 2 && fragment.a < 0.498) discard;
}
