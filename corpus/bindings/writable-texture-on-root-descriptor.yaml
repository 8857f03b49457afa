about: A writable texture on a root descriptor is reported as a typed UAV.
validate: true
hlsl: |
  RWTexture2D<float> image : register(u0);
  [RootSignature("UAV(u0)")]
  [numthreads(1, 1, 1)] void main() { image[uint2(0, 0)] = 1; }
expect:
  dxc: {id: dxc-typed-uav-on-root-descriptor, message: '\(RegisterSpace=0, ShaderRegister=0\)'}
