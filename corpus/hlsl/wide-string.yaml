about: Only clang reads a literal with the prefix L.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature(L"CBV(b1)")]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-wide-string}
  clang: {fields: {parameters: [{register: 1}]}}
ignored_warnings: encoding prefix
