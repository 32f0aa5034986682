bench_frames = executable('bench-frames', 'frames.c', dependencies: core_dep)
