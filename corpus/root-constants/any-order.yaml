about: The parameters of RootConstants come in any order.
source: RootConstants(visibility=SHADER_VISIBILITY_PIXEL, space=3, b2, num32BitConstants=1)
expect:
  dxc:
    fields:
      parameters:
      - {register: 2, space: 3, num_32bit_constants: 1, visibility: SHADER_VISIBILITY_PIXEL}
  clang:
    fields:
      parameters:
      - {register: 2, space: 3, num_32bit_constants: 1, visibility: SHADER_VISIBILITY_PIXEL}
