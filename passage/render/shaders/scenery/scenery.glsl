// What the shaders of every prop share: where it stands, the hoops' light on it, and the haze.
//
// The world's layer may be small. So a prop fades out over the last pixel or two of its outline, or
// its edges would crawl. That takes two passes, which KIND tells apart:
//
//   BODIES  From near to far, the pixels that a prop covers wholly. Nothing behind them is shaded.
//   EDGES   From far to near, after the sky and the ground, the pixels that are left.
//   WHOLE   Both at once, for a reflection, whose ripples hide that the edges are out of order.

#include "frame.glsl"
#include "flashing.glsl"
#include "world/air.glsl"

VARYING vec4 toLamp;  // m to the nearest part of the tunnel; and m above the ground
VARYING vec4 lamp;    // its light; and how much of the prop has come out of the haze
VARYING vec4 air;     // the light of the air behind it; and the share of that which lies in front

const float FEATHER = 1.4;  // pixels

#ifdef VERTEX
#include "scenery/props.glsl"

const float CLEAR_AIR = 620.0;  // m over which the usual haze takes two thirds of the light
const float TRAIN_LIGHT = 1.2, TRAIN_REACH = 45.0;  // what the train adds to the hoops', and within what

// Puts a vertex at this point, which is given from the eye.
void stand(Prop p, vec3 point) {
    gl_Position = project(point * vec3(1.0, MIRROR == 0 ? 1.0 : -1.0, 1.0));
    vec3 way = p.foot + p.lamp - point;
    toLamp = vec4(way - p.onwards * dot(way, p.onwards), point.y - p.foot.y + 1e3 * p.floats);
    vec3 train = (frame.car - frame.eye + UP * (MIRROR == 0 ? 0.0 : 2.0 * frame.height) - point) / TRAIN_REACH;
    lamp = vec4(steadiedSoftly(p.glow) * (1.0 + TRAIN_LIGHT / (1.0 + dot(train, train))), presence(p));
    float range = length(point);
    air = vec4(airglow(0.6 * abs(point.y) / range, point.z / range), 1.0 - exp(-range * frame.mist / CLEAR_AIR));
}
#else
#include "dither.glsl"

uniform sampler2D surfaces;  // see surfaces.py

out vec4 colour;

const float LAMP_REACH = 30.0;  // m at which the hoops' light has fallen to a quarter
const float MIST_DEPTH = 14.0;  // m of height at which half the mist on the ground has cleared
const float REFLECTED = 0.8;
const float ROOTS = 30.0;       // m over which a prop's foot fades where there is no ground

// The hoops' light on a surface that faces this way.
vec3 lamplight(vec3 normal) {
    float squared = dot(toLamp.xyz, toLamp.xyz);
    float facing = max(dot(normal, toLamp.xyz) * inversesqrt(squared + 1.0), 0.0);
    float near = LAMP_REACH * LAMP_REACH / (LAMP_REACH * LAMP_REACH + squared);
    return lamp.rgb * (facing * facing * near * near);
}

// The share of this pixel that lies within an edge, where `within` falls to zero.
float feathered(float within) {
    return clamp(within / (FEATHER * fwidth(within) + 1e-6), 0.0, 1.0);
}

// The same after the prop's own fading. A pixel that this pass leaves out goes no further.
float kept(float cover) {
    cover *= lamp.a * min(frame.ground + toLamp.w / ROOTS, 1.0);
    if (cover < (KIND == BODIES ? 0.999 : 0.02)) discard;
    return cover * (MIRROR == 0 ? 1.0 : min(1.6 * frame.mirror, 1.0));
}

// A surface of this light, seen through the haze. Its own `lights` carry further.
void paint(vec3 surface, vec3 lights, float cover) {
    float haze = air.a * (0.62 + 0.38 * MIST_DEPTH / (MIST_DEPTH + toLamp.w));
    vec3 light = mix(steadiedSoftly(surface), air.rgb, haze) + lights * (1.0 - 0.6 * haze);
    colour = vec4(light * (MIRROR == 0 ? 1.0 : REFLECTED) + dither(gl_FragCoord.xy), 1.0) * cover;
}
#endif
