// What a core context lacks: wide lines, a polygon mode for each face, and the outlines of quads and polygons.
// No polygon leaves as it came, so this stage does the culling, and the offset by a polygon's slope.

// OUTLINES is what comes in. Quads come as two triangles each. Those of polygons have a mark after each corner.
#define LINES 1
#define TRIANGLES 2
#define QUADS 3
#define POLYGON 4

// FRONT_STYLE and BACK_STYLE, in the order of PolygonMode.Style.
#define POINT 0
#define LINE 1
#define FILL 2
#define CULLED 3

#if OUTLINES == LINES
layout(lines) in;
#define STEP 1
#define LAST 1
#elif OUTLINES == POLYGON
layout(triangles_adjacency) in;
#define STEP 2
#define LAST 4
#else
layout(triangles) in;
#define STEP 1
#define LAST 2
#endif
#if LINE_SHAPE == THIN
layout(line_strip, max_vertices = 6) out;
#else
layout(triangle_strip, max_vertices = 12) out;
#endif

in VARYINGS given[];
out VARYINGS result;
#if CLIP_PLANES
out float gl_ClipDistance[CLIP_PLANES];
#endif

uniform vec4 outline; // The viewport's width and height, the line width, and 1 or -1 for the front's winding.
uniform vec2 offsetFactors; // For the front and for the back.

#if RIMMED
noperspective out vec3 rim;
#endif

const float NO_RIM = 1e6;

bool back = false;
float shift = 0.0;

// Emits the point at "t" on the way from one corner to another, moved by some pixels.
void emit(int from, int to, float t, vec2 pixels, float radius) {
#define BETWEEN(member) mix(given[from].member, given[to].member, t)
#if FLAT
#define SHADE(member) given[LAST].member
#else
#define SHADE(member) BETWEEN(member)
#endif
    gl_Position = mix(gl_in[from].gl_Position, gl_in[to].gl_Position, t);
    gl_Position.xy += 2.0 * pixels / outline.xy * gl_Position.w;
    // An offset stops at the near and far planes, where OpenGL's clamps and does not clip.
    float limit = max(abs(gl_Position.z), gl_Position.w);
    gl_Position.z = clamp(gl_Position.z + shift * gl_Position.w, -limit, limit);
#if RIMMED
    rim = vec3(pixels, radius);
#endif
#if PER_PIXEL
    result.frontColor = SHADE(frontColor);
    result.normal = SHADE(normal);
    result.position = BETWEEN(position);
    result.back = float(back);
#if INSTANCE_MATERIAL
    result.material = given[0].material;
#endif
#if INSTANCE_LIGHTS
    result.lightRows = given[0].lightRows;
#endif
#else
    result.frontColor = TWO_SIDED != 0 && back ? SHADE(backColor) : SHADE(frontColor);
    result.frontHighlight = TWO_SIDED != 0 && back ? SHADE(backHighlight) : SHADE(frontHighlight);
#endif
#if CASTING
    result.shadowDepth = BETWEEN(shadowDepth);
#endif
    result.fogDistance = BETWEEN(fogDistance);
    for (int n = 0; n < TEXTURE_UNITS; n++) result.coordinates[n] = BETWEEN(coordinates[n]);
    // GLSL 3.30 cannot give the incoming distances a size, so only constants may index them.
#define CLIP(n) gl_ClipDistance[n] = mix(gl_in[from].gl_ClipDistance[n], gl_in[to].gl_ClipDistance[n], t);
    FOR_EACH_CLIP_PLANE(CLIP)
    EmitVertex();
}

void thinLine(int from, int to) {
    emit(from, from, 0.0, vec2(0.0), NO_RIM);
    emit(to, to, 0.0, vec2(0.0), NO_RIM);
    EndPrimitive();
}

// A stepped line is widened along the screen axis that it runs less along.
void line(int from, int to) {
    vec4 a = gl_in[from].gl_Position;
    vec4 b = gl_in[to].gl_Position;
    vec2 beyondNear = vec2(a.z + a.w, b.z + b.w);
    if (beyondNear.x < 0.0 && beyondNear.y < 0.0) return;
    float crossing = beyondNear.x / (beyondNear.x - beyondNear.y);
    float start = beyondNear.x < 0.0 ? crossing : 0.0;
    float end = beyondNear.y < 0.0 ? crossing : 1.0;
    vec4 first = mix(a, b, start);
    vec4 last = mix(a, b, end);
    vec2 run = (last.xy / last.w - first.xy / first.w) * outline.xy;
    vec2 across = abs(run.x) >= abs(run.y) ? vec2(0.0, 1.0) : vec2(1.0, 0.0);
    if (LINE_SHAPE != STEPPED && run != vec2(0.0)) across = normalize(vec2(-run.y, run.x));
    vec2 side = 0.5 * (outline.z + float(LINE_SHAPE == SOFT)) * across;
    float radius = LINE_SHAPE == SOFT ? 0.5 * outline.z : NO_RIM;
    emit(from, to, start, -side, radius);
    emit(from, to, start, side, radius);
    emit(from, to, end, -side, radius);
    emit(from, to, end, side, radius);
    EndPrimitive();
}

void point(int corner) {
    float size = given[corner].pointSize;
    float radius = SMOOTH_POINTS != 0 ? 0.5 * size : NO_RIM;
    for (int i = 0; i < 4; i++) emit(corner, corner, 0.0, size * (vec2(i & 1, i >> 1) - 0.5), radius);
    EndPrimitive();
}

// Returns whether the edge from a corner to the next belongs to the shape that the user gave.
bool startsEdge(int corner) {
    if (OUTLINES == TRIANGLES || corner == 0) return true;
#if OUTLINES == POLYGON
    return gl_in[corner + 1].gl_Position == gl_in[corner].gl_Position;
#else
    return corner == 2 - (gl_PrimitiveIDIn & 1);
#endif
}

// Finds which face shows, and how far its slope shifts it. Both stay right for corners behind the eye.
void measure() {
    vec4 a = gl_in[0].gl_Position;
    vec4 b = gl_in[STEP].gl_Position - a;
    vec4 c = gl_in[LAST].gl_Position - a;
    float area = dot(a.xyw, cross(b.xyw, c.xyw));
    back = outline.w * area < 0.0;
    float factor = back ? offsetFactors.y : offsetFactors.x;
    vec2 rise = vec2(dot(a.zyw, cross(b.zyw, c.zyw)), dot(a.xzw, cross(b.xzw, c.xzw)));
    vec2 perPixel = 2.0 * abs(rise) / outline.xy;
    if (factor != 0.0) shift = factor * max(perPixel.x, perPixel.y) / max(abs(area), 1e-30);
}

void main() {
#if OUTLINES == LINES
    line(0, 1);
#else
    measure();
    int style = back ? BACK_STYLE : FRONT_STYLE;
    for (int corner = 0; corner <= LAST; corner += STEP) {
        int previous = corner == 0 ? LAST : corner - STEP;
        if (style == FILL) emit(corner, corner, 0.0, vec2(0.0), NO_RIM);
        bool edge = style == LINE && startsEdge(previous);
        if (edge && LINE_SHAPE == THIN) thinLine(previous, corner);
        if (edge && LINE_SHAPE != THIN) line(previous, corner);
        if (style == POINT && startsEdge(corner)) point(corner);
    }
#endif
}
