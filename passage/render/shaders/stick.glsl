// A short, straight tube with round ends, drawn as two triangles. Six vertices make one.

#include "neon.glsl"

int stickIndex() {
    return gl_VertexID / 6;
}

void stick(vec3 start, vec3 end, Tube tube) {
    int vertex = gl_VertexID % 6;
    // The bits spell the corners of a square: 00 01 10, 10 01 11.
    vec2 place = vec2((0x2C >> vertex) & 1, (0x32 >> vertex) & 1) * 2.0 - 1.0;
    vec3 middle = (start + end) / 2.0, ray = normalize(middle);
    float halo = neon(middle, tube);

    vec3 arm = (end - start) / 2.0;
    vec3 sideways = normalize(cross(arm, ray)), lengthways = cross(ray, sideways);
    vec3 offset = (arm + lengthways * halo) * place.x + sideways * halo * place.y;
    gl_Position = project(middle + (halo == 0.0 ? vec3(0.0) : offset));

    // To neon.frag it is one dash, which fills the middle half of its period.
    float lit = dot(arm, lengthways), whole = 4.0 * (lit + halo);
    across = vec4(1.0, 0.0, 0.0, place.y * halo);
    along = vec4(0.5 + 0.25 * place.x, 1.0, lit / whole, whole);
}
