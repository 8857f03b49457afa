about: A root descriptor's register need not come first.
source: UAV(flags=DATA_STATIC, visibility=SHADER_VISIBILITY_HULL, space=2, u1)
expect:
  dxc:
    fields:
      parameters:
      - {register: 1, space: 2, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_HULL}
  clang:
    fields:
      parameters:
      - {register: 1, space: 2, flags: [DATA_STATIC], visibility: SHADER_VISIBILITY_HULL}
