about: A character literal is no signature.
args: -T cs_6_0 -E main
hlsl: |
  [RootSignature('C')]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-not-a-string}
  clang: {id: err_expected_string_literal}
