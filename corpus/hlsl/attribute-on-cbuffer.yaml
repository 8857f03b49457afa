about: The attribute cannot stand before the constant buffer that it binds.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature("CBV(b1)")] cbuffer Light : register(b1) { float power; }
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-attribute-off-function}
  clang: {id: err_expected_unqualified_id}
