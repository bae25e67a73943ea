// Unlike normalize and pow, these two are defined at 0.

vec3 unit(vec3 v) {
    return v * inversesqrt(max(dot(v, v), 1e-36));
}

float power(float base, float exponent) {
    return pow(max(base, 1e-30), exponent);
}
