about: Only clang accepts the attribute on a ray tracing entry point.
args: -T lib_6_3
hlsl: |
  [RootSignature("CBV(b1)")]
  [shader("raygeneration")] void trace() {}
expect:
  dxc: {id: dxc-ray-tracing-attribute}
  clang: {fields: {parameters: [{register: 1}]}}
