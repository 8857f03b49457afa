about: A root SRV defaults to space 0 and every stage; DXC leaves its flags empty and clang fills in DATA_STATIC_WHILE_SET_AT_EXECUTE.
source: SRV(t0)
expect:
  dxc:
    fields:
      parameters: [{type: SRV, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}]
  clang:
    fields:
      parameters:
      - type: SRV
        space: 0
        flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]
        visibility: SHADER_VISIBILITY_ALL
