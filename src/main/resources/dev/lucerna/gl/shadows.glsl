// Reads the shadow maps. A map's matrix leads from eye space to x, y and w, and to a depth that is not divided by w.

#if SHADOWS
uniform mat4 shadowMatrices[MOST_SHADOW_MAPS];
uniform sampler2DArrayShadow shadowMaps;

// Returns the share of a light that arrives at a point. "code" is 8 times the light's first map, plus their count.
float unshadowed(int code, vec3 position, vec3 normal, vec3 toLight) {
    float texel = 1.0 / float(textureSize(shadowMaps, 0).x);
    int layer = -1;
    vec4 seen = vec4(0.0, 0.0, 0.0, 1.0);
    // The sharpest map comes first. Its outer three texels are left to the filter.
    for (int map = code >> 3; map < (code >> 3) + (code & 7) && layer < 0; map++) {
        mat4 matrix = shadowMatrices[map];
        vec4 clip = matrix * vec4(position, 1.0);
        if (max(abs(clip.x), abs(clip.y)) < (1.0 - 6.0 * texel) * clip.w && abs(clip.z - 0.5) <= 0.5) {
            // Casters have stepped back by their slope. A small step off the surface deals with edges and rounding.
            float texelSize = 2.0 * texel * clip.w / length(vec3(matrix[0].x, matrix[1].x, matrix[2].x));
            seen = clip + matrix * vec4(texelSize * 0.6 * (normal + toLight), 0.0);
            layer = map;
        }
    }
    if (layer < 0) return 1.0;
    // Each of the nine lookups blends four comparisons.
    vec4 center = vec4(0.5 * seen.xy / seen.w + 0.5, float(layer), seen.z);
    float sum = 0.0;
    for (int i = 0; i < 9; i++) {
        sum += textureGrad(shadowMaps, center + texel * vec4(i % 3 - 1, i / 3 - 1, 0.0, 0.0), vec2(0.0), vec2(0.0));
    }
    return sum / 9.0;
}
#endif
