import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
var t=({memory:r,...e})=>e;export{t as a};
