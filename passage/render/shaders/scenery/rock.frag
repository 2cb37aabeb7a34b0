// Bedded, jointed rock, lit by the hoops and by the sky.

#include "scenery/scenery.glsl"

in vec3 normal, sideways, ray, spot;

const float RELIEF = 1.5;  // how far its slabs tilt
const float SMOOTH_EDGE = 0.025;  // radii that are always carved away, which hides the mesh's corners
const float SKY_LIGHT = 0.09, RIM_LIGHT = 0.3, MOONLIGHT = 0.34, LAMPLIGHT = 1.3;
const vec3 MOONWARD = vec3(0.75, 0.5, -0.43);  // from the side, which shows the relief
const vec2 SHADOW = vec2(5.0, 90.0);  // m of height between which it comes out into the moonlight
const float WET = 2.2;  // m up which the water has darkened it

void main() {
    vec3 rock = texture(surfaces, spot.xy).rgb - 0.5;
    float scale = 1.0, weight = 1.0, bed = rock.b;
    for (int octave = 2; octave < OCTAVES; octave++) {
        scale *= 4.0;
        weight *= 0.5;
        rock += weight * (texture(surfaces, spot.xy * scale + 0.37).rgb - 0.5);
    }

    // On a round thing, half the square of this cosine is about the way in from its outline.
    vec3 outwards = normalize(normal);
    float facing = max(-dot(outwards, normalize(ray)), 0.0), carved = 0.5 - mix(bed, rock.b, 0.3);
    float inside = 0.5 * facing * facing - SMOOTH_EDGE - spot.z * carved * (0.7 - 0.6 * outwards.y * outwards.y);
    float cover = kept(feathered(inside) * feathered(toLamp.w));

    vec3 bumped = normalize(outwards + RELIEF * (rock.r * sideways + rock.g * cross(outwards, sideways)));
    float moonlit = max(0.15 + dot(bumped, MOONWARD), 0.0) * (0.2 + smoothstep(SHADOW.x, SHADOW.y, toLamp.w));
    vec3 stone = mix(0.6 * frame.lowSky + 0.42, frame.lamps * vec3(1.0, frame.lamps.g * frame.lamps.g, frame.lamps.g), 0.75 * frame.sandstone);
    float rim = (1.0 - facing) * (1.0 - facing) * max(1.0 + dot(bumped, normalize(ray)), 0.0);
    vec3 light = frame.lowSky * (SKY_LIGHT * (0.6 + 0.5 * bumped.y) + RIM_LIGHT * rim);
    light += stone * (MOONLIGHT * moonlit * moonlit) + LAMPLIGHT * lamplight(bumped);
    float dry = clamp(toLamp.w / WET + rock.r, 0.35, 1.0);
    paint(light * (dry * (0.85 + 0.8 * rock.b + 0.5 * rock.g)), vec3(0.0), cover);
}
