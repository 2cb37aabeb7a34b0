// An instance is a line of the grid on the plain: the even ones run one way and the odd ones the
// other. Its COUNT segments crowd near the eye.

#include "frame.glsl"
#include "flashing.glsl"
#include "ride/neon.glsl"

const float RADIUS = 0.14;
const float LIGHT = 1.1;  // of the sky's colour
const float BRIGHTNESS = 0.6, THICKEST_ANGLE = 0.002;
const vec2 CROWDED = vec2(2.0, 9.0);  // pixels between lines: at which they are gone, and are whole

void main() {
    float reach = GRID_TILE * float(GRID_LINES / 4 - 1);
    bool crosswise = gl_InstanceID % 2 == 1;
    float over = mod(crosswise ? frame.over.y : frame.over.x, GRID_TILE);
    float aside = float(gl_InstanceID / 2 - GRID_LINES / 4) * GRID_TILE - over;
    float x = 2.0 * float(gl_VertexID >> 1) / float(COUNT) - 1.0;
    float chord = sqrt(max(reach * reach - aside * aside, 0.0));
    vec3 point = vec3(aside, -frame.height, chord * x * (0.15 + 0.85 * abs(x)));
    vec3 tangent = vec3(0.0, 0.0, 1.0);

    // Lines that lie across the view fade before they crowd together.
    float range = length(point), far = min(length(point.xz) / reach, 1.0);
    float apart = GRID_TILE * length(point.yz) / (range * range * frame.pixel);
    float brightness = BRIGHTNESS * frame.grid * (1.0 - far * far);
    brightness *= smoothstep(CROWDED.x, CROWDED.y, apart);
    float radius = softMin(RADIUS, THICKEST_ANGLE * range);
    if (crosswise) {
        point = point.zyx;
        tangent = tangent.zyx;
    }
    Series others = lines(point, tangent, apart * range * frame.pixel, reach, 3.0);
    vec3 colour = frame.lowSky * LIGHT;
    Tube tube = Tube(colour, colour, brightness, radius, 0.0, 0.0, others);
    tubeEdge(point, tangent, float(gl_VertexID & 1) * 2.0 - 1.0, tube);
}
