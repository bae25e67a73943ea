// Finds the dynamic lights of a pixel.

// ASSIGNMENT is one more than the place in Lighting.Assignment.
#define NUMBERS 1
#define ALL 2
#define CLUSTERS 3

uniform float lightCount;
uniform float chosenRows[8];

// A bit for each light, from the given word on.
uniform isamplerBuffer shining;
uniform float firstShiningWord;

// The lists of LightClusters.
uniform isamplerBuffer clusters;
uniform mat4 clusterProjection;
uniform vec3 slicing;
#define OUTSIDE (TILES * TILES * SLICES)
#define EVERYWHERE (OUTSIDE + 1)

int listAt(vec3 position) {
    vec4 clip = clusterProjection * vec4(position, 1.0);
    if (max(abs(clip.x), abs(clip.y)) >= clip.w) return OUTSIDE;
    vec2 tile = min((clip.xy / clip.w + 1.0) * (0.5 * TILES), TILES - 1.0);
    float depth = slicing.z == 0.0 ? -position.z : log2(max(-position.z, 1e-30));
    int slice = int(clamp(depth * slicing.x + slicing.y, 0.0, SLICES - 1.0));
    return (clamp(slice, 0, SLICES - 1) * TILES + int(tile.y)) * TILES + int(tile.x);
}

// Returns where a list starts, and its length.
ivec2 extentOf(int list) {
    int start = texelFetch(clusters, list).x;
    return ivec2(start, texelFetch(clusters, list + 1).x - start);
}

bool shines(int index) {
    return MASKED == 0 || (texelFetch(shining, int(firstShiningWord) + (index >> 5)).x >> (index & 31) & 1) != 0;
}

// Reads only as much of a light as it takes to turn most away.
bool isInRange(int row, vec3 position) {
    vec3 way = COLUMN(0).xyz - position;
    return dot(way, way) * COLUMN(1).w < 1.0;
}

void addDynamicLights(inout Shade shade, Surface surface, mat2x4 instanceRows) {
#if ASSIGNMENT == CLUSTERS
    ivec2 general = extentOf(EVERYWHERE);
    ivec2 own = extentOf(listAt(surface.position));
    int count = general.y + own.y;
#define ROW(i) texelFetch(clusters, i < general.y ? general.x + i : own.x + i - general.y).x + 1
#elif ASSIGNMENT == ALL
    int count = int(lightCount);
#define ROW(i) i + 1
#elif INSTANCE_LIGHTS
    int count = 8;
#define ROW(i) int(instanceRows[i >> 2][i & 3])
#else
    int count = int(lightCount);
#define ROW(i) int(chosenRows[i])
#endif
#if ASSIGNMENT
    for (int i = 0; i < count; i++) {
        int row = ROW(i);
        if (row != 0 && shines(row - 1) && isInRange(row, surface.position)) {
            addLight(shade, surface, listedLight(row), POSITIONAL | SPOT);
        }
    }
#endif
}
