about: DXC counts an intersection shader as ray tracing, though it has no payload.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(b1)")]
  [shader("intersection")] void intersect() {}
expect:
  dxc: {id: dxc-ray-tracing-attribute}
  clang: {fields: {parameters: [{register: 1}]}}
