// Reads the shadow maps. A map's matrix leads from eye space to x, y and w, and to a depth that is not divided by w.

#if SHADOWS
uniform mat4 shadowMatrices[MOST_SHADOW_MAPS];
uniform sampler2DArrayShadow shadowMaps;

// Returns the share of a light that arrives at a point. "code" is 8 times the light's first map, plus their count.
float unshadowed(int code, vec3 position, vec3 normal, vec3 toLight) {
    float texel = 1.0 / float(textureSize(shadowMaps, 0).x);
    int layer = -1;
    vec4 seen = vec4(0.0, 0.0, 0.0, 1.0);
    // The sharpest map comes first. Its outer four texels are left to the filter.
    for (int map = code >> 3; map < (code >> 3) + (code & 7) && layer < 0; map++) {
        mat4 matrix = shadowMatrices[map];
        vec4 clip = matrix * vec4(position, 1.0);
        if (max(abs(clip.x), abs(clip.y)) < (1.0 - 8.0 * texel) * clip.w && abs(clip.z - 0.5) <= 0.5) {
            // Casters have stepped back by their slope. Beside an edge the filter meets another slope, so the point
            // steps off its surface too, the more the lower the light is.
            float texelSize = 2.0 * texel * clip.w / length(vec3(matrix[0].x, matrix[1].x, matrix[2].x));
            seen = clip + matrix * vec4(texelSize * (2.0 * length(cross(normal, toLight)) * normal + toLight), 0.0);
            layer = map;
        }
    }
    // Each lookup blends four comparisons. The count is no constant, since llvmpipe skips loops but not branches.
    int lookups = layer < 0 ? 0 : 9;
    vec4 center = vec4(0.5 * seen.xy / seen.w + 0.5, float(layer), seen.z);
    float sum = 0.0;
    for (int i = 0; i < lookups; i++) {
        sum += textureGrad(shadowMaps, center + texel * vec4(i % 3 - 1, i / 3 - 1, 0.0, 0.0), vec2(0.0), vec2(0.0));
    }
    return layer < 0 ? 1.0 : sum / 9.0;
}
#endif
