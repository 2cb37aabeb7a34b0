// The outline of the tunnel, before it is scaled to its width and height (see section.py).
//
// The point whose normal has a given direction is a corner plus roundness times that normal. The
// corner stays put as the normal turns, and jumps when the normal is that of a polygon's side.
// So an outline is made of true arcs and straight lines:
//
//        .--o--------o--.       the normal is the same at each o:
//       /   |        |   \      a little before it, the corner is one +
//      |    +        +    |     a little after it, the other

const vec4 SECTORS = TAU / vec4(3.0, 4.0, 6.0, 8.0);
const float NUDGE = 0.01;  // rad
const vec2 SHEEN_REACH = vec2(10.0, 45.0);  // m between which the floor's sheen fades out

float roundness(Station s) {
    return 1.0 - dot(s.polygons, vec4(1.0));
}

// `angle` is that of the normal, less the station's spin.
vec2 corner(Station s, float angle) {
    vec4 angles = (floor(angle / SECTORS) + 0.5) * SECTORS + s.spin;
    vec4 lengths = s.polygons / cos(SECTORS / 2.0);
    return vec2(dot(lengths, sin(angles)), -dot(lengths, cos(angles)));
}

// How far out the outline lies at a bearing, less the spin. Exact for a circle and for a polygon's
// sides and corners; close enough for a blend.
float radiusAt(Station s, float bearing) {
    vec4 toSide = 1.0 / cos((fract(bearing / SECTORS + 0.5) - 0.5) * SECTORS) - 1.0;
    vec4 toCorner = 1.0 / cos(SECTORS / 2.0) - 1.0;
    return 1.0 + dot(s.polygons, min(toSide / (1.0 - MIN_ROUNDNESS), toCorner));
}

// A point of the solid style's wall, which clears the outline's corners and has a flat floor.
vec3 onWall(Station s, float bearing) {
    vec2 size = s.size * (1.0 + dot(s.polygons, 1.0 / cos(SECTORS / 2.0) - 1.0)) + WALL;
    vec2 point = direction(bearing) * size;
    return s.axis + inPlane(s, vec2(point.x, max(point.y, -s.drop - FLOOR_DROP)));
}

// 0 for a point that lies under that floor, or within `margin` of it. The floor's sheen is fainter
// the higher and the farther the thing that it mirrors.
float aboveFloor(Station s, vec3 point, float margin) {
    float height = dot(point - s.axis, s.up) + s.drop + FLOOR_DROP - margin;
    float above = smoothstep(0.0, 0.3, height);
    if (MIRROR != IN_FLOOR) return mix(1.0, above, walled(s));
    float near = 1.0 - smoothstep(SHEEN_REACH.x, SHEEN_REACH.y, length(s.axis));

    // It is seen only where the line to it crosses the floor, and not a wall. `s` is mirrored.
    float eyeHeight = max(dot(s.axis, s.up) - s.drop - FLOOR_DROP, 0.1);
    float aside = dot(point * eyeHeight / (eyeHeight + max(height, 0.0)) - s.axis, s.right);
    float onFloor = 1.0 - smoothstep(0.45, 0.8, abs(aside) / s.size.x);
    return above * near * onFloor * walled(s) / (1.0 + 0.9 * max(height, 0.0) / s.size.y);
}
