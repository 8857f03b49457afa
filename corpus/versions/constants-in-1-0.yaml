about: Root constants have the same defaults under 1.0.
source: RootConstants(num32BitConstants=2, b1)
version: "1.0"
expect:
  dxc:
    fields:
      parameters:
      - {space: 0, num_32bit_constants: 2, visibility: SHADER_VISIBILITY_ALL}
  clang:
    fields:
      parameters:
      - {space: 0, num_32bit_constants: 2, visibility: SHADER_VISIBILITY_ALL}
