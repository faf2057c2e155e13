import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a,b,c,d}from"./chunk-P22MLC6A.js";import"./chunk-YBGYCWCA.js";import"./chunk-IUUTCKM4.js";import"./chunk-FUWFGC44.js";import"./chunk-F6QB4DEO.js";import"./chunk-4UTVMV57.js";export{a as connect,b as numberIn,c as pullNamed,d as pullOfBranch};
