about: A root UAV defaults to space 0 and every stage; DXC leaves its flags empty and clang fills in DATA_VOLATILE.
source: UAV(u0)
expect:
  dxc:
    fields:
      parameters: [{type: UAV, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}]
  clang:
    fields:
      parameters:
      - {type: UAV, space: 0, flags: [DATA_VOLATILE], visibility: SHADER_VISIBILITY_ALL}
