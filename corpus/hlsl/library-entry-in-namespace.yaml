about: clang compiles a library's shader that is in a namespace, where DXC does not know the attribute.
args: -T lib_6_3
hlsl: |
  namespace post {
  [RootSignature("CBV(b1)")]
  [shader("compute")] [numthreads(1, 1, 1)] void blur() {}
  }
expect:
  dxc: {id: dxc-undeclared-identifier}
  clang: {fields: {parameters: [{register: 1}]}}
