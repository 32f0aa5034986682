bench_frames = executable('bench-frames', 'frames.c', '../src/app/canvas/camera.c', 'timing.c', dependencies: core_dep)
executable('bench-siege', 'siege.c', 'timing.c', dependencies: core_dep)
shared_module('slow-disk', 'slow-disk.c', c_args: '-D_GNU_SOURCE', dependencies: [gio_dep, dependency('dl')])
