about: A macro that -D gives no value is the number 1, and not an empty signature.
args: -T cs_6_0 -E main -D RS
hlsl: |
  [RootSignature(RS)]
  [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-not-a-string}
  clang: {id: err_expected_string_literal}
