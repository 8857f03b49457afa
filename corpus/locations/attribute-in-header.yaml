about: Both compilers name the header that has the attribute.
args: -T cs_6_0 -E main -I inc
hlsl: |
  #include <entry.hlsli>
files:
  inc/entry.hlsli: |
    // The entry point.
    [RootSignature("CBV(xx)")]
    [numthreads(1, 1, 1)] void main() {}
expect:
  dxc: {id: dxc-unexpected-token}
  clang: {id: err_hlsl_invalid_token}
