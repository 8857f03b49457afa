about: A meshlet pipeline indexes the heaps directly and reuses registers between its two geometry stages.
source: >-
  RootFlags(CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED | SAMPLER_HEAP_DIRECTLY_INDEXED | DENY_VERTEX_SHADER_ROOT_ACCESS),
  CBV(b0),
  RootConstants(num32BitConstants=3, b1, visibility=SHADER_VISIBILITY_AMPLIFICATION),
  RootConstants(num32BitConstants=4, b1, visibility=SHADER_VISIBILITY_MESH),
  SRV(t0, visibility=SHADER_VISIBILITY_AMPLIFICATION),
  SRV(t0, flags=DATA_STATIC, visibility=SHADER_VISIBILITY_MESH),
  SRV(t1, flags=DATA_STATIC, visibility=SHADER_VISIBILITY_MESH),
  UAV(u0, visibility=SHADER_VISIBILITY_AMPLIFICATION),
  StaticSampler(s0, filter=FILTER_MINIMUM_MIN_MAG_LINEAR_MIP_POINT, maxLOD=12.0f, visibility=SHADER_VISIBILITY_AMPLIFICATION)
expect:
  dxc:
    fields:
      flags:
      - DENY_VERTEX_SHADER_ROOT_ACCESS
      - CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED
      - SAMPLER_HEAP_DIRECTLY_INDEXED
      parameters:
      - {register: 0, visibility: SHADER_VISIBILITY_ALL}
      - {register: 1, visibility: SHADER_VISIBILITY_AMPLIFICATION}
      - {register: 1, visibility: SHADER_VISIBILITY_MESH}
      - {register: 0, visibility: SHADER_VISIBILITY_AMPLIFICATION}
      - {register: 0, visibility: SHADER_VISIBILITY_MESH}
      - {register: 1, visibility: SHADER_VISIBILITY_MESH}
      - {register: 0, visibility: SHADER_VISIBILITY_AMPLIFICATION}
      static_samplers: [{register: 0, visibility: SHADER_VISIBILITY_AMPLIFICATION}]
  clang:
    fields:
      flags:
      - DENY_VERTEX_SHADER_ROOT_ACCESS
      - CBV_SRV_UAV_HEAP_DIRECTLY_INDEXED
      - SAMPLER_HEAP_DIRECTLY_INDEXED
      parameters:
      - {register: 0, visibility: SHADER_VISIBILITY_ALL}
      - {register: 1, visibility: SHADER_VISIBILITY_AMPLIFICATION}
      - {register: 1, visibility: SHADER_VISIBILITY_MESH}
      - {register: 0, visibility: SHADER_VISIBILITY_AMPLIFICATION}
      - {register: 0, visibility: SHADER_VISIBILITY_MESH}
      - {register: 1, visibility: SHADER_VISIBILITY_MESH}
      - {register: 0, visibility: SHADER_VISIBILITY_AMPLIFICATION}
      static_samplers: [{register: 0, visibility: SHADER_VISIBILITY_AMPLIFICATION}]
