// What walls.vert hands on, and how much of a pixel the wall covers.

in vec4 lamp;
in vec3 ambient;
in vec4 fog;
in vec4 surface;

const float FEATHER = 2.0;  // pixels

float coverage() {
    return fog.a * clamp(surface.z / (FEATHER * fwidth(surface.z) + 1e-5), 0.0, 1.0);
}

float isFloor() {
    return clamp(1.0 - 5.0 * surface.y, 0.0, 1.0);
}
