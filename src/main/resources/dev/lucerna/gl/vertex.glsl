// The fixed-function vertex stage. In a compatibility context it reads OpenGL's own state and writes OpenGL's own
// varyings; there it serves only to draw instances.

#define OBJECT_LINEAR 0
#define EYE_LINEAR 1
#define SPHERE_MAP 2
#define NORMAL_MAP 3
#define REFLECTION_MAP 4

layout(location = 0) in vec4 position;
layout(location = 2) in vec3 normal;
layout(location = 3) in vec4 color;
#define DECLARE_COORDINATES(n, generated, mapping, location_) layout(location = location_) in vec4 given##n;
FOR_EACH_COORDINATE_SET(DECLARE_COORDINATES)
#if INSTANCED
layout(location = 4) in mat3x4 placement;
#endif
#if INSTANCE_MATERIAL
layout(location = 12) in mat4 instanceMaterial;
#endif
#if INSTANCE_SKIN
layout(location = 10) in mat2x4 skin;
#endif
#if INSTANCE_LIGHTS
layout(location = 1) in vec4 firstLightRows;
layout(location = 7) in vec4 lastLightRows;
#define LIGHT_ROWS mat2x4(firstLightRows, lastLightRows)
#else
#define LIGHT_ROWS mat2x4(0.0)
#endif

// Two passes over one surface must meet at the same depth, whatever else their states differ in.
invariant gl_Position;

#if COMPATIBILITY
#define modelView gl_ModelViewMatrix
#define projection gl_ProjectionMatrix
#define normalMatrix gl_NormalMatrix
#define textureMatrices gl_TextureMatrix
#define pointSizes vec3(gl_Point.size, gl_Point.sizeMin, gl_Point.sizeMax)
#define pointAttenuation vec3(gl_Point.distanceConstantAttenuation, gl_Point.distanceLinearAttenuation, \
    gl_Point.distanceQuadraticAttenuation)
#define OBJECT_PLANES(n) mat4(gl_ObjectPlaneS[n], gl_ObjectPlaneT[n], gl_ObjectPlaneR[n], gl_ObjectPlaneQ[n])
#define EYE_PLANES(n) mat4(gl_EyePlaneS[n], gl_EyePlaneT[n], gl_EyePlaneR[n], gl_EyePlaneQ[n])
#define OUT_FRONT_COLOR gl_FrontColor
#define OUT_BACK_COLOR gl_BackColor
#define OUT_FRONT_HIGHLIGHT gl_FrontSecondaryColor.rgb
#define OUT_BACK_HIGHLIGHT gl_BackSecondaryColor.rgb
#define OUT_COORDINATES gl_TexCoord
#define OUT_FOG_DISTANCE gl_FogFragCoord
#else
uniform mat4 modelView;
uniform mat4 projection;
uniform mat3 normalMatrix;
uniform mat4 textureMatrices[TEXTURE_UNITS + 1];
uniform mat4 objectPlanes[TEXTURE_UNITS + 1];
uniform mat4 eyePlanes[TEXTURE_UNITS + 1];
uniform vec4 clipPlanes[6];
uniform vec3 pointSizes;
uniform vec3 pointAttenuation;
out VARYINGS result;
#if CLIP_PLANES
out float gl_ClipDistance[CLIP_PLANES];
#endif
#define OBJECT_PLANES(n) objectPlanes[n]
#define EYE_PLANES(n) eyePlanes[n]
#define OUT_FRONT_COLOR result.frontColor
#define OUT_BACK_COLOR result.backColor
#define OUT_FRONT_HIGHLIGHT result.frontHighlight
#define OUT_BACK_HIGHLIGHT result.backHighlight
#define OUT_COORDINATES result.coordinates
#define OUT_FOG_DISTANCE result.fogDistance
#endif

// Replaces the coordinates whose bits are set in "generated".
vec4 generate(vec4 given, int generated, int mapping, mat4 planes, vec4 eye, vec3 eyeNormal) {
    vec3 reflection = reflect(unit(eye.xyz), eyeNormal);
    vec4 made = position;
    if (mapping == OBJECT_LINEAR) made = position * planes;
    if (mapping == EYE_LINEAR) made = eye * planes;
    if (mapping == SPHERE_MAP) made.st = 0.5 * unit(reflection + vec3(0.0, 0.0, 1.0)).xy + 0.5;
    if (mapping == NORMAL_MAP) made.stp = eyeNormal;
    if (mapping == REFLECTION_MAP) made.stp = reflection;
    return mix(given, made, notEqual(ivec4(generated) & ivec4(1, 2, 4, 8), ivec4(0)));
}

// A skin's first row has its layer where the factor for r would be. The look-up divides that by q too.
vec4 transformCoordinates(int n, vec4 given) {
#if INSTANCE_SKIN
    if (n == 0) return vec4(dot(skin[0].stq, given.stq), dot(skin[1], given), skin[0].p * given.q, given.q);
#endif
    return textureMatrices[n] * given;
}

#if PER_PIXEL
void passColors(vec3 eye, vec3 eyeNormal) {
    result.frontColor = color;
    result.position = eye;
    result.normal = eyeNormal;
#if INSTANCE_MATERIAL
    result.material = instanceMaterial;
#endif
#if INSTANCE_LIGHTS
    result.lightRows = LIGHT_ROWS;
#endif
}
#else
void passColors(vec3 eye, vec3 eyeNormal) {
#if INSTANCE_MATERIAL
#define FRONT instanceMaterial
#else
#define FRONT frontMaterial
#endif
#if INSTANCE_BACK
#define BACK instanceMaterial
#else
#define BACK backMaterial
#endif
    Shade front = Shade(clamp(color, 0.0, 1.0), vec3(0.0));
    if (LIGHTING != 0) front = shadeSurface(FRONT, color, eye, eyeNormal, LIGHT_ROWS);
    OUT_FRONT_COLOR = front.color;
#if SEPARATE_SPECULAR
    OUT_FRONT_HIGHLIGHT = front.highlight;
#endif
#if TWO_SIDED
    Shade back = shadeSurface(BACK, color, eye, -eyeNormal, LIGHT_ROWS);
    OUT_BACK_COLOR = back.color;
    OUT_BACK_HIGHLIGHT = back.highlight;
#endif
}
#endif

void main() {
#if INSTANCED
    // A placement leads straight to eye space.
    vec4 eye = vec4(position * placement, 1.0);
    // The cofactors are the inverse transpose times the determinant. Scaling first keeps their products in range.
    mat3 axes = mat3(placement);
    axes /= dot(abs(axes[0]) + abs(axes[1]) + abs(axes[2]), vec3(1.0));
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    vec3 eyeNormal = unit(normal * cofactors * sign(dot(axes[0], cofactors[0])));
#else
    vec4 eye = modelView * position;
    vec3 eyeNormal = unit(normalMatrix * normal);
#endif
    gl_Position = projection * eye;
#if CASTING
    // A shadow map's depth is written by each fragment. Here z serves only to cut off what is behind the light.
    result.shadowDepth = gl_Position.z;
    gl_Position.z = 0.5 * gl_Position.w - 1e-5;
#endif

    passColors(eye.xyz, eyeNormal);

#define PASS_COORDINATES(n, generated, mapping, location_) \
    OUT_COORDINATES[n] = transformCoordinates(n, generate(given##n, generated, mapping, \
        mapping == EYE_LINEAR ? EYE_PLANES(n) : OBJECT_PLANES(n), eye, eyeNormal));
    FOR_EACH_COORDINATE_SET(PASS_COORDINATES)

#if FOG
    OUT_FOG_DISTANCE = RADIAL_FOG != 0 ? length(eye.xyz) : abs(eye.z);
#endif
#if POINTS
    float range = POINTS_BY_DEPTH != 0 ? abs(eye.z) : length(eye.xyz);
    float size = pointSizes.x * inversesqrt(dot(pointAttenuation, vec3(1.0, range, range * range)));
    gl_PointSize = clamp(size, pointSizes.y, pointSizes.z);
#if !COMPATIBILITY
    if (WHOLE_POINTS != 0) gl_PointSize = max(ceil(gl_PointSize - 0.5), 1.0);
    // A smaller disc could miss the centre of every pixel. Like Mesa, this lets only attenuated ones do that.
    if (SMOOTH_POINTS != 0 && pointAttenuation == vec3(1.0, 0.0, 0.0)) gl_PointSize = max(gl_PointSize, 2.0);
    result.pointSize = gl_PointSize;
    // The square that a round point is cut from has room for a driver's rounding.
    gl_PointSize += float(SMOOTH_POINTS);
#endif
#endif
#if CLIP_PLANES && COMPATIBILITY
    gl_ClipVertex = eye;
#elif CLIP_PLANES
    for (int i = 0; i < CLIP_PLANES; i++) gl_ClipDistance[i] = dot(clipPlanes[i], eye);
#endif
}
