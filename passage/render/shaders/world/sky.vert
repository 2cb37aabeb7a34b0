// Half of the sky, as a dome about the eye.

#include "frame.glsl"
#include "world/air.glsl"

out vec3 ray;
out vec2 wheeled;  // its x and z, as the turning sky has them

void main() {
    ray = onDome();
    wheeled = vec2(dot(ray, towards(frame.wheel + TAU / 4.0)), dot(ray, towards(frame.wheel)));
    if (MIRROR != 0) ray.y += 0.06;  // ripples read a little above the horizon
    gl_Position = project(ray * FAR);
}
