about: Zero stands for no static sampler flags.
source: StaticSampler(s0, flags=0)
version: "1.2"
expect:
  dxc: unsupported
  clang: {fields: {static_samplers: [{flags: []}]}}
