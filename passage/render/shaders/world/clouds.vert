// The sea of cloud close by: a puff in each cell of a square about the eye, as a card that faces
// it. The cells come from the outside in along each axis, which is far to near where two overlap.

#include "frame.glsl"
#include "world/air.glsl"

out vec4 spot;  // on the card, from -1 to 1 with y upwards; and in the noise
out vec4 haze;  // the colour that distance gives it; and its opacity
out float clarity;

const vec3 STEADYING = vec3(8.0, 0.0, 0.0);  // m; keeps a card from spinning under the car
const int CELLS = 12;  // to a side of CLOUD_TILE
const float CELL = CLOUD_TILE / float(CELLS);
const vec2 RADII = vec2(0.62, 1.12);  // cells: the smallest puff, and the largest
const float SUNK = 0.62, HEAVE = 10.0;  // radii that it sinks, and m that it may rise
const float BREADTH = 1.3;  // of a card, over its height

// 0, 1, 2, 3... as -n, n, 1 - n, n - 1...
int inwards(int index) {
    return (PUFF_ROWS / 2 - index / 2) * (index % 2 * 2 - 1);
}

void main() {
    int puff = gl_VertexID / 6;
    ivec2 cell = ivec2(floor(frame.over.zw / CELL));
    cell += ivec2(inwards(puff % PUFF_ROWS), inwards(puff / PUFF_ROWS));
    ivec2 tiled = (cell + 4 * CELLS) % CELLS;
    vec4 luck = chance(tiled.x + CELLS * tiled.y);
    vec2 level = (vec2(cell) + 0.15 + 0.7 * luck.xy) * CELL - frame.over.zw;
    float radius = CELL * mix(RADII.x, RADII.y, luck.z * luck.z);
    vec3 centre = vec3(level.x, HEAVE * luck.w - SUNK * radius - frame.height, level.y);

    float range = length(centre), far = length(level) / (CELL * float(PUFF_ROWS / 2));
    vec3 right = normalize(cross(UP, centre) + STEADYING), up = cross(centre / range, right);
    vec2 corner = 2.0 * squareCorner(gl_VertexID) - 1.0;
    corner = vec2(corner.x * (0.8 - 0.2 * corner.y), max(corner.y, -PUFF_FOOT));
    float opacity = frame.clouds * (1.0 - smoothstep(0.7, 1.0, far));
    opacity *= smoothstep(0.5, 1.3, range / radius);  // it melts before the car is in it
    gl_Position = project(centre + (right * corner.x * BREADTH + up * corner.y) * radius);
    if (opacity == 0.0) gl_Position = NOWHERE;
    spot = vec4(corner, luck.xy + corner * vec2(0.16, 0.125));
    haze = vec4(airglow(-0.5 * centre.y / range, centre.z / range), opacity);
    clarity = 1.0 - 0.75 * min(far, 1.0);
}
