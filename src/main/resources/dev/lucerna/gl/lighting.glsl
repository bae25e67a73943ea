// OpenGL's lighting equation, for vertices and pixels alike. Everything is in eye space.

// A material is a mat4 with these columns. The shininess is the ambient colour's fourth number.
#define AMBIENT 0
#define DIFFUSE 1
#define SPECULAR 2
#define EMISSION 3

// Bits of a light's kind. They are constants at each call, so the compiler drops the parts that a light lacks.
#define POSITIONAL 1
#define SPOT 2

struct Light {
    vec4 position;
    vec4 ambient;     // For pixels, its fourth number is 1 / range^2.
    vec4 diffuse;     // For pixels, its fourth number says which shadow maps it has.
    vec4 specular;
    vec4 cone;        // The axis, and the cosine of the cutoff.
    vec4 attenuation; // Constant, linear and quadratic, and the spot exponent.
};

struct Shade {
    vec4 color;
    vec3 highlight;
};

struct Surface {
    mat4 material;
    vec3 position;
    vec3 normal;
};

#if COMPATIBILITY
#define NUMBERED_LIGHT(n) Light( \
    gl_LightSource[n].position, gl_LightSource[n].ambient, gl_LightSource[n].diffuse, gl_LightSource[n].specular, \
    vec4(gl_LightSource[n].spotDirection, \
        gl_LightSource[n].spotCutoff > 90.0 ? -1.0 : gl_LightSource[n].spotCosCutoff), \
    vec4(gl_LightSource[n].constantAttenuation, gl_LightSource[n].linearAttenuation, \
        gl_LightSource[n].quadraticAttenuation, gl_LightSource[n].spotExponent))
#define MATERIAL(m) mat4(vec4(m.ambient.rgb, m.shininess), m.diffuse, m.specular, m.emission)
#define frontMaterial MATERIAL(gl_FrontMaterial)
#define backMaterial MATERIAL(gl_BackMaterial)
#define sceneAmbient gl_LightModel.ambient
#else
uniform vec4 lights[8 * 6];
uniform mat4 frontMaterial;
uniform mat4 backMaterial;
uniform vec4 sceneAmbient;
#define NUMBERED_LIGHT(n) Light( \
    lights[6 * n], lights[6 * n + 1], lights[6 * n + 2], lights[6 * n + 3], lights[6 * n + 4], lights[6 * n + 5])
#endif

#if INSTANCE_LIGHTS || PER_PIXEL
uniform samplerBuffer lightTable;
#define COLUMN(n) texelFetch(lightTable, 6 * row + n)

Light listedLight(int row) {
    return Light(COLUMN(0), COLUMN(1), COLUMN(2), COLUMN(3), COLUMN(4), COLUMN(5));
}
#endif

void addLight(inout Shade shade, Surface surface, Light light, int kind) {
    float share = 1.0;
    vec3 toLight = light.position.xyz;
    if ((kind & POSITIONAL) != 0 && light.position.w != 0.0) {
        toLight = toLight / light.position.w - surface.position;
        float squared = dot(toLight, toLight);
        share /= max(dot(light.attenuation.xyz, vec3(1.0, sqrt(squared), squared)), 1e-18);
#if PER_PIXEL
        // (1 - (distance / range)^4)^2 leaves the middle as it is, and comes down flat to 0.
        float spent = min(squared * light.ambient.w, 1.0);
        share *= (1.0 - spent * spent) * (1.0 - spent * spent);
#endif
    }
    toLight = unit(toLight);
    if ((kind & SPOT) != 0 && light.cone.w > -0.5) {
        float alignment = dot(-toLight, unit(light.cone.xyz));
        share *= alignment < light.cone.w ? 0.0 : power(alignment, light.attenuation.w);
    }
    vec3 toEye = LOCAL_VIEWER != 0 ? unit(-surface.position) : vec3(0.0, 0.0, 1.0);
    float facing = dot(surface.normal, toLight);
    float glint = power(dot(surface.normal, unit(toLight + toEye)), surface.material[AMBIENT].w);
    float direct = facing > 0.0 ? share : 0.0;
#if SHADOWS
    if (direct > 0.0 && light.diffuse.w != 0.0) {
        direct *= unshadowed(int(light.diffuse.w), surface.position, surface.normal, toLight);
    }
#endif
    shade.color.rgb += share * light.ambient.rgb * surface.material[AMBIENT].rgb
        + direct * facing * light.diffuse.rgb * surface.material[DIFFUSE].rgb;
    shade.highlight += direct * glint * light.specular.rgb * surface.material[SPECULAR].rgb;
}

#if PER_PIXEL
void addDynamicLights(inout Shade shade, Surface surface, mat2x4 instanceRows);
#else
// Those that no instance brings have been given numbers.
void addDynamicLights(inout Shade shade, Surface surface, mat2x4 instanceRows) {
#if INSTANCE_LIGHTS
    for (int n = 0; n < 8; n++) {
        int row = int(instanceRows[n >> 2][n & 3]);
        if (row != 0) addLight(shade, surface, listedLight(row), POSITIONAL | SPOT);
    }
#endif
}
#endif

// Lights a surface. The bits of COLOR_MATERIAL name the columns that the vertex colour replaces.
Shade shadeSurface(mat4 material, vec4 color, vec3 position, vec3 normal, mat2x4 instanceRows) {
    if ((COLOR_MATERIAL & (1 << AMBIENT)) != 0) material[AMBIENT].rgb = color.rgb;
    if ((COLOR_MATERIAL & (1 << DIFFUSE)) != 0) material[DIFFUSE] = color;
    if ((COLOR_MATERIAL & (1 << SPECULAR)) != 0) material[SPECULAR] = color;
    if ((COLOR_MATERIAL & (1 << EMISSION)) != 0) material[EMISSION] = color;
    Surface surface = Surface(material, position, normal);
    vec3 unlit = material[EMISSION].rgb + sceneAmbient.rgb * material[AMBIENT].rgb;
    Shade shade = Shade(vec4(unlit, material[DIFFUSE].a), vec3(0.0));
#define ADD_LIGHT(n, kind) addLight(shade, surface, NUMBERED_LIGHT(n), kind);
    FOR_EACH_LIGHT(ADD_LIGHT)
    addDynamicLights(shade, surface, instanceRows);
    if (SEPARATE_SPECULAR == 0) {
        shade = Shade(shade.color + vec4(shade.highlight, 0.0), vec3(0.0));
    }
    return Shade(clamp(shade.color, 0.0, 1.0), clamp(shade.highlight, 0.0, 1.0));
}
