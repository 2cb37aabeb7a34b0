// An upright prism, which may taper: three sides, which are those that face the eye, and its roof.
//
//                 ______             Its outline is two of its upright edges, and some of the edges
//         left  /        \  right    of its roof. Each vertex says how far it is from those.
//              |\________/|
//              | |      | |

VARYING vec3 outline;  // within its left edge and its right, in metres; and within its top
VARYING vec4 face;     // its normal; and m from the eye

#ifdef VERTEX
const int PRISM_VERTICES = 36;

struct Prism {
    vec3 foot;
    vec2 size;  // m from its axis to its sides, in its own x and z
    float height;
    float taper;  // its size at the top, against that at the foot; only four sides may taper
    float sides;  // 4 or 6
};

struct Corner {
    vec3 point;
    vec2 spot;   // on its face: from -1 to 1 across it, and from 0 to 1 up it or in to its middle
    float width; // m from the middle of its face to either edge, at the foot
    float side;  // the number of that face, or -1 on the roof
};

vec3 onPrism(Prop p, Prism prism, float side, float up) {
    vec3 own = towards(side * TAU / prism.sides) / cos(0.5 * TAU / prism.sides);
    own.xz *= prism.size * mix(1.0, prism.taper, up);
    return prism.foot + yawed(p, own) + UP * (prism.height * up);
}

// The normal of the plane through the eye and an upright edge.
vec3 pastEdge(Prop p, Prism prism, float side) {
    return normalize(cross(onPrism(p, prism, side, 1.0), onPrism(p, prism, side, 0.0)));
}

Corner prismCorner(Prop p, Prism prism, int n) {
    // Which sides face the eye is found where the prism is a regular one of size 1.
    vec3 ahead = towards(p.yaw);
    vec2 eye = -vec2(dot(prism.foot, cross(UP, ahead)), dot(prism.foot, ahead)) / prism.size;
    float level = -prism.foot.y / prism.height, girth = mix(1.0, prism.taper, level) / length(eye);
    float bearing = atan(eye.x, eye.y), spread = acos(clamp(girth, -0.99999, 1.0));
    float first = ceil((bearing - spread) * prism.sides / TAU), last = floor((bearing + spread) * prism.sides / TAU);

    bool isRoof = n >= PRISM_VERTICES / 2;
    float side = first + float(isRoof ? n / 3 - 6 : n / 6);
    vec2 spot = isRoof ? vec2(0.5 * float(n % 3), float(n % 3 == 1)) : squareCorner(n);
    vec3 point = onPrism(p, prism, side + 0.5 - spot.x, isRoof ? 1.0 : spot.y);
    if (isRoof && spot.y == 1.0) point = prism.foot + UP * prism.height;

    vec3 start = onPrism(p, prism, side - 0.5, 0.0), along = onPrism(p, prism, side + 0.5, 0.0) - start;
    face = vec4(isRoof ? UP : normalize(cross(along, onPrism(p, prism, side - 0.5, 1.0) - start)), length(point));
    outline = vec3(-dot(point, pastEdge(p, prism, first - 0.5)), dot(point, pastEdge(p, prism, last + 0.5)), 1e3);
    if (last < first || last - first + 1.0 >= prism.sides) outline.xy = vec2(1e3);
    if (isRoof ? side > last : level < 1.0) outline.z = isRoof ? spot.y : 1.0 - spot.y;

    stand(p, point);
    if (isRoof ? level < 1.0 || side - first >= prism.sides : side > last) gl_Position = NOWHERE;
    return Corner(point, vec2(2.0 * spot.x - 1.0, spot.y), length(along) / 2.0, isRoof ? -1.0 : mod(side, prism.sides));
}
#else
float prismCover() {
    vec3 shares = outline / (FEATHER * fwidth(outline) + 1e-6);
    shares = clamp(shares, 0.0, 1.0);
    return shares.x * shares.y * shares.z;
}
#endif
