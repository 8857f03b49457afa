about: Root constants default to space 0 and every stage.
source: RootConstants(num32BitConstants=4, b0)
expect:
  dxc:
    fields:
      parameters:
      - {type: RootConstants, space: 0, num_32bit_constants: 4, visibility: SHADER_VISIBILITY_ALL}
  clang:
    fields:
      parameters:
      - {type: RootConstants, space: 0, num_32bit_constants: 4, visibility: SHADER_VISIBILITY_ALL}
