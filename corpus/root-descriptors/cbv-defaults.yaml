about: A root CBV defaults to space 0 and every stage; DXC leaves its flags empty and clang fills in DATA_STATIC_WHILE_SET_AT_EXECUTE.
source: CBV(b0)
expect:
  dxc:
    fields:
      parameters: [{type: CBV, space: 0, flags: [], visibility: SHADER_VISIBILITY_ALL}]
  clang:
    fields:
      parameters:
      - type: CBV
        space: 0
        flags: [DATA_STATIC_WHILE_SET_AT_EXECUTE]
        visibility: SHADER_VISIBILITY_ALL
