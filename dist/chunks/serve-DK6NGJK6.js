import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{a as Mi,b as jc,c as Mc,d as qr,e as Nr}from"./chunk-KSRTOAJO.js";import{a as Lc,b as Cc,c as qc,d as Dc,e as Di,f as $i,g as Bi}from"./chunk-H27GZTKV.js";import{b as Nc}from"./chunk-YCWJV76Y.js";
import{a as $c}from"./chunk-3JNNAFX2.js";import{a as gc,b as yc,c as _c,e as bc,f as Ec,i as Sc,n as kc}from"./chunk-ED4LYBRZ.js";import{a as tt,e as Ci,f as pc,g as qi,k as Pr}from"./chunk-JKVALQVJ.js";
import{b as Ni,c as wc}from"./chunk-A6NVDALT.js";import{a as ji,c as xc,d as Oc}from"./chunk-U7R66ILY.js";import{a as rt,b as Rr,c as Ir,d as Lr,e as Fe,f as wt,g as V,h as Tc,i as Ac,j as Pc,
k as Rc,m as Ic,n as Cr}from"./chunk-PN2KIAX4.js";import"./chunk-S42IV6V5.js";import{a as mc}from"./chunk-WCGJ3TK7.js";import{a as vc}from"./chunk-2L2F7ZC3.js";import"./chunk-XKM3TOK7.js";
import"./chunk-XQUXKSLE.js";import{c as Ai,d as Vt,e as Pi}from"./chunk-7VZZ72RE.js";import{A as cc,H as hc,Ja as fc,Ma as Kt,fb as dc}from"./chunk-OXOCJBXS.js";import{B as Li,b as Ar,
d as lc,v as uc}from"./chunk-BPLHFFTG.js";import{c as de,d as bt,g as nc,h as Ri,i as Ii,j as ic,n as sc,o as pe,p as oc,q as ac,r as vt}from"./chunk-OYNEQ4PP.js";import{a as D,c as y,e as Ae}from"./chunk-5ZLWICUL.js";var zc=y((uj,Gc)=>{"use strict";var e0=function(t){return t0(t)&&!r0(t)};function t0(e){return!!e&&typeof e=="object"}function r0(e){var t=Object.prototype.toString.call(e);return t==="[object RegExp]"||
t==="[object Date]"||s0(e)}var n0=typeof Symbol=="function"&&Symbol.for,i0=n0?Symbol.for("react.element"):60103;function s0(e){return e.$$typeof===i0}function o0(e){return Array.isArray(e)?[]:{}}function Yt(e,t){
return t.clone!==!1&&t.isMergeableObject(e)?Et(o0(e),e,t):e}function a0(e,t,r){return e.concat(t).map(function(n){return Yt(n,r)})}function l0(e,t){if(!t.customMerge)return Et;var r=t.customMerge(e);return typeof r==
"function"?r:Et}function c0(e){return Object.getOwnPropertySymbols?Object.getOwnPropertySymbols(e).filter(function(t){return Object.propertyIsEnumerable.call(e,t)}):[]}function Bc(e){return Object.keys(
e).concat(c0(e))}function Fc(e,t){try{return t in e}catch{return!1}}function u0(e,t){return Fc(e,t)&&!(Object.hasOwnProperty.call(e,t)&&Object.propertyIsEnumerable.call(e,t))}function h0(e,t,r){var n={};
return r.isMergeableObject(e)&&Bc(e).forEach(function(i){n[i]=Yt(e[i],r)}),Bc(t).forEach(function(i){u0(e,i)||(Fc(e,i)&&r.isMergeableObject(t[i])?n[i]=l0(i,r)(e[i],t[i],r):n[i]=Yt(t[i],r))}),n}function Et(e,t,r){
r=r||{},r.arrayMerge=r.arrayMerge||a0,r.isMergeableObject=r.isMergeableObject||e0,r.cloneUnlessOtherwiseSpecified=Yt;var n=Array.isArray(t),i=Array.isArray(e),s=n===i;return s?n?r.arrayMerge(e,t,r):h0(
e,t,r):Yt(t,r)}Et.all=function(t,r){if(!Array.isArray(t))throw new Error("first argument should be an array");return t.reduce(function(n,i){return Et(n,i,r)},{})};var f0=Et;Gc.exports=f0});var Wi=y((xj,au)=>{"use strict";var Qt=e=>e&&typeof e.message=="string",Ui=e=>{if(!e)return;let t=e.cause;if(typeof t=="function"){let r=e.cause();return Qt(r)?r:void 0}else return Qt(t)?t:void 0},su=(e,t)=>{
if(!Qt(e))return"";let r=e.stack||"";if(t.has(e))return r+`
causes have become circular...`;let n=Ui(e);return n?(t.add(e),r+`
caused by: `+su(n,t)):r},L0=e=>su(e,new Set),ou=(e,t,r)=>{if(!Qt(e))return"";let n=r?"":e.message||"";if(t.has(e))return n+": ...";let i=Ui(e);if(i){t.add(e);let s=typeof e.cause=="function";return n+
(s?"":": ")+ou(i,t,s)}else return n},C0=e=>ou(e,new Set);au.exports={isErrorLike:Qt,getErrorCause:Ui,stackWithCauses:L0,messageWithCauses:C0}});var Hi=y((Oj,cu)=>{"use strict";var q0=Symbol("circular-ref-tag"),Dr=Symbol("pino-raw-err-ref"),lu=Object.create({},{type:{enumerable:!0,writable:!0,value:void 0},message:{enumerable:!0,writable:!0,value:void 0},
stack:{enumerable:!0,writable:!0,value:void 0},aggregateErrors:{enumerable:!0,writable:!0,value:void 0},raw:{enumerable:!1,get:function(){return this[Dr]},set:function(e){this[Dr]=e}}});Object.defineProperty(
lu,Dr,{writable:!0,value:{}});cu.exports={pinoErrProto:lu,pinoErrorSymbols:{seen:q0,rawSymbol:Dr}}});var fu=y((kj,hu)=>{"use strict";hu.exports=Ki;var{messageWithCauses:N0,stackWithCauses:j0,isErrorLike:uu}=Wi(),{pinoErrProto:M0,pinoErrorSymbols:D0}=Hi(),{seen:Vi}=D0,{toString:$0}=Object.prototype;function Ki(e){
if(!uu(e))return e;e[Vi]=void 0;let t=Object.create(M0);t.type=$0.call(e.constructor)==="[object Function]"?e.constructor.name:e.name,t.message=N0(e),t.stack=j0(e),Array.isArray(e.errors)&&(t.aggregateErrors=
e.errors.map(r=>Ki(r)));for(let r in e)if(t[r]===void 0){let n=e[r];uu(n)?r!=="cause"&&!Object.prototype.hasOwnProperty.call(n,Vi)&&(t[r]=Ki(n)):t[r]=n}return delete e[Vi],t.raw=e,t}});var pu=y((Tj,du)=>{"use strict";du.exports=Br;var{isErrorLike:Yi}=Wi(),{pinoErrProto:B0,pinoErrorSymbols:F0}=Hi(),{seen:$r}=F0,{toString:G0}=Object.prototype;function Br(e){if(!Yi(e))return e;e[$r]=void 0;
let t=Object.create(B0);t.type=G0.call(e.constructor)==="[object Function]"?e.constructor.name:e.name,t.message=e.message,t.stack=e.stack,Array.isArray(e.errors)&&(t.aggregateErrors=e.errors.map(r=>Br(
r))),Yi(e.cause)&&!Object.prototype.hasOwnProperty.call(e.cause,$r)&&(t.cause=Br(e.cause));for(let r in e)if(t[r]===void 0){let n=e[r];Yi(n)?Object.prototype.hasOwnProperty.call(n,$r)||(t[r]=Br(n)):t[r]=
n}return delete e[$r],t.raw=e,t}});var _u=y((Aj,yu)=>{"use strict";yu.exports={mapHttpRequest:z0,reqSerializer:gu};var Ji=Symbol("pino-raw-req-ref"),mu=Object.create({},{id:{enumerable:!0,writable:!0,value:""},method:{enumerable:!0,writable:!0,
value:""},url:{enumerable:!0,writable:!0,value:""},query:{enumerable:!0,writable:!0,value:""},params:{enumerable:!0,writable:!0,value:""},headers:{enumerable:!0,writable:!0,value:{}},remoteAddress:{enumerable:!0,
writable:!0,value:""},remotePort:{enumerable:!0,writable:!0,value:""},raw:{enumerable:!1,get:function(){return this[Ji]},set:function(e){this[Ji]=e}}});Object.defineProperty(mu,Ji,{writable:!0,value:{}});
function gu(e){let t=e.info||e.socket,r=Object.create(mu);if(r.id=typeof e.id=="function"?e.id():e.id||(e.info?e.info.id:void 0),r.method=e.method,e.originalUrl)r.url=e.originalUrl;else{let n=e.path;r.
url=typeof n=="string"?n:e.url?e.url.path||e.url:void 0}return e.query&&(r.query=e.query),e.params&&(r.params=e.params),r.headers=e.headers,r.remoteAddress=t&&t.remoteAddress,r.remotePort=t&&t.remotePort,
r.raw=e.raw||e,r}function z0(e){return{req:gu(e)}}});var Eu=y((Pj,wu)=>{"use strict";wu.exports={mapHttpResponse:U0,resSerializer:vu};var Xi=Symbol("pino-raw-res-ref"),bu=Object.create({},{statusCode:{enumerable:!0,writable:!0,value:0},headers:{enumerable:!0,
writable:!0,value:""},raw:{enumerable:!1,get:function(){return this[Xi]},set:function(e){this[Xi]=e}}});Object.defineProperty(bu,Xi,{writable:!0,value:{}});function vu(e){let t=Object.create(bu);return t.
statusCode=e.headersSent?e.statusCode:null,t.headers=e.getHeaders?e.getHeaders():e._headers,t.raw=e,t}function U0(e){return{res:vu(e)}}});var zr=y((Rj,Su)=>{"use strict";var Qi=fu(),W0=pu(),Fr=_u(),Gr=Eu();Su.exports={err:Qi,errWithCause:W0,mapHttpRequest:Fr.mapHttpRequest,mapHttpResponse:Gr.mapHttpResponse,req:Fr.reqSerializer,res:Gr.resSerializer,
wrapErrorSerializer:function(t){return t===Qi?t:function(n){return t(Qi(n))}},wrapRequestSerializer:function(t){return t===Fr.reqSerializer?t:function(n){return t(Fr.reqSerializer(n))}},wrapResponseSerializer:function(t){
return t===Gr.resSerializer?t:function(n){return t(Gr.resSerializer(n))}}}});var Zi=y((Ij,ku)=>{"use strict";var xu=D("node:util"),Ou=xu.getCallSites??xu.getCallSite;function H0(e,t){return t}ku.exports=function(){if(Ou)return Ou().slice(2).map(s=>s.scriptName);let t=Error.prepareStackTrace;
Error.prepareStackTrace=H0;let r=new Error().stack;if(Error.prepareStackTrace=t,!Array.isArray(r))return;let n=r.slice(2),i=[];for(let s of n)s&&i.push(s.getFileName());return i}});var Lu=y((Lj,Iu)=>{"use strict";function es(e){if(e===null||typeof e!="object")return e;if(e instanceof Date)return new Date(e.getTime());if(e instanceof Array){let t=[];for(let r=0;r<e.length;r++)t[r]=
es(e[r]);return t}if(typeof e=="object"){let t=Object.create(Object.getPrototypeOf(e));for(let r in e)Object.prototype.hasOwnProperty.call(e,r)&&(t[r]=es(e[r]));return t}return e}function Tu(e){let t=[],
r="",n=!1,i=!1,s="";for(let o=0;o<e.length;o++){let a=e[o];!n&&a==="."?r&&(t.push(r),r=""):a==="["?(r&&(t.push(r),r=""),n=!0):a==="]"&&n?(t.push(r),r="",n=!1,i=!1):(a==='"'||a==="'")&&n?i?a===s?(i=!1,
s=""):r+=a:(i=!0,s=a):r+=a}return r&&t.push(r),t}function Au(e,t,r){let n=e;for(let s=0;s<t.length-1;s++){let o=t[s];if(typeof n!="object"||n===null||!(o in n)||typeof n[o]!="object"||n[o]===null)return!1;
n=n[o]}let i=t[t.length-1];if(i==="*"){if(Array.isArray(n))for(let s=0;s<n.length;s++)n[s]=r;else if(typeof n=="object"&&n!==null)for(let s in n)Object.prototype.hasOwnProperty.call(n,s)&&(n[s]=r)}else
typeof n=="object"&&n!==null&&i in n&&Object.prototype.hasOwnProperty.call(n,i)&&(n[i]=r);return!0}function Pu(e,t){let r=e;for(let i=0;i<t.length-1;i++){let s=t[i];if(typeof r!="object"||r===null||!(s in
r)||typeof r[s]!="object"||r[s]===null)return!1;r=r[s]}let n=t[t.length-1];if(n==="*"){if(Array.isArray(r))for(let i=0;i<r.length;i++)r[i]=void 0;else if(typeof r=="object"&&r!==null)for(let i in r)Object.
prototype.hasOwnProperty.call(r,i)&&delete r[i]}else typeof r=="object"&&r!==null&&n in r&&Object.prototype.hasOwnProperty.call(r,n)&&delete r[n];return!0}var Ur=Symbol("PATH_NOT_FOUND");function V0(e,t){
let r=e;for(let n of t){if(r==null||typeof r!="object"||r===null||!(n in r))return Ur;r=r[n]}return r}function K0(e,t){let r=e;for(let n of t){if(r==null||typeof r!="object"||r===null)return;r=r[n]}return r}
function Y0(e,t,r,n=!1){for(let i of t){let s=Tu(i);if(s.includes("*"))Ru(e,s,r,i,n);else if(n)Pu(e,s);else{let o=V0(e,s);if(o===Ur)continue;let a=typeof r=="function"?r(o,s):r;Au(e,s,a)}}}function Ru(e,t,r,n,i=!1){
let s=t.indexOf("*");if(s===t.length-1){let o=t.slice(0,-1),a=e;for(let l of o){if(a==null||typeof a!="object"||a===null)return;a=a[l]}if(Array.isArray(a))if(i)for(let l=0;l<a.length;l++)a[l]=void 0;else
for(let l=0;l<a.length;l++){let c=[...o,l.toString()],u=typeof r=="function"?r(a[l],c):r;a[l]=u}else if(typeof a=="object"&&a!==null)if(i){let l=[];for(let c in a)Object.prototype.hasOwnProperty.call(
a,c)&&l.push(c);for(let c of l)delete a[c]}else for(let l in a){let c=[...o,l],u=typeof r=="function"?r(a[l],c):r;a[l]=u}}else J0(e,t,r,s,n,i)}function J0(e,t,r,n,i,s=!1){let o=t.slice(0,n),a=t.slice(
n+1),l=[];function c(u,h){if(h===o.length){if(Array.isArray(u))for(let m=0;m<u.length;m++)l[h]=m.toString(),c(u[m],h+1);else if(typeof u=="object"&&u!==null)for(let m in u)l[h]=m,c(u[m],h+1)}else if(h<
o.length){let m=o[h];u&&typeof u=="object"&&u!==null&&m in u&&(l[h]=m,c(u[m],h+1))}else if(a.includes("*"))Ru(u,a,typeof r=="function"?(p,f)=>{let g=[...l.slice(0,h),...f];return r(p,g)}:r,i,s);else if(s)
Pu(u,a);else{let m=typeof r=="function"?r(K0(u,a),[...l.slice(0,h),...a]):r;Au(u,a,m)}}if(o.length===0)c(e,0);else{let u=e;for(let h=0;h<o.length;h++){let m=o[h];if(u==null||typeof u!="object"||u===null)
return;u=u[m],l[h]=m}u!=null&&c(u,o.length)}}function X0(e){if(e.length===0)return null;let t=new Map;for(let r of e){let n=Tu(r),i=t;for(let s=0;s<n.length;s++){let o=n[s];i.has(o)||i.set(o,new Map),
i=i.get(o)}}return t}function Q0(e,t){if(!t)return e;function r(n,i,s=0){if(!i||i.size===0||n===null||typeof n!="object")return n;if(n instanceof Date)return new Date(n.getTime());if(Array.isArray(n)){
let a=[];for(let l=0;l<n.length;l++){let c=l.toString();i.has(c)||i.has("*")?a[l]=r(n[l],i.get(c)||i.get("*")):a[l]=n[l]}return a}let o=Object.create(Object.getPrototypeOf(n));for(let a in n)Object.prototype.
hasOwnProperty.call(n,a)&&(i.has(a)||i.has("*")?o[a]=r(n[a],i.get(a)||i.get("*")):o[a]=n[a]);return o}return r(e,t)}function Z0(e){if(typeof e!="string")throw new Error("Paths must be (non-empty) stri\
ngs");if(e==="")throw new Error("Invalid redaction path ()");if(e.includes(".."))throw new Error(`Invalid redaction path (${e})`);if(e.includes(","))throw new Error(`Invalid redaction path (${e})`);let t=0,
r=!1,n="";for(let i=0;i<e.length;i++){let s=e[i];if((s==='"'||s==="'")&&t>0)r?s===n&&(r=!1,n=""):(r=!0,n=s);else if(s==="["&&!r)t++;else if(s==="]"&&!r&&(t--,t<0))throw new Error(`Invalid redaction pa\
th (${e})`)}if(t!==0)throw new Error(`Invalid redaction path (${e})`)}function eE(e){if(!Array.isArray(e))throw new TypeError("paths must be an array");for(let t of e)Z0(t)}function tE(e={}){let{paths:t=[],
censor:r="[REDACTED]",serialize:n=JSON.stringify,strict:i=!0,remove:s=!1}=e;eE(t);let o=X0(t);return function(l){if(i&&(l===null||typeof l!="object")&&(l==null||typeof l!="object"))return n?n(l):l;let c=Q0(
l,o),u=l,h=r;return typeof r=="function"&&(h=r),Y0(c,t,h,s),n===!1?(c.restore=function(){return es(u)},c):typeof n=="function"?n(c):JSON.stringify(c)}}Iu.exports=tE});var nt=y((Cj,Cu)=>{"use strict";var rE=Symbol("pino.setLevel"),nE=Symbol("pino.getLevel"),iE=Symbol("pino.levelVal"),sE=Symbol("pino.levelComp"),oE=Symbol("pino.useLevelLabels"),aE=Symbol("pino.useOnl\
yCustomLevels"),lE=Symbol("pino.mixin"),cE=Symbol("pino.lsCache"),uE=Symbol("pino.chindings"),hE=Symbol("pino.asJson"),fE=Symbol("pino.write"),dE=Symbol("pino.redactFmt"),pE=Symbol("pino.time"),mE=Symbol(
"pino.timeSliceIndex"),gE=Symbol("pino.stream"),yE=Symbol("pino.stringify"),_E=Symbol("pino.stringifySafe"),bE=Symbol("pino.stringifiers"),vE=Symbol("pino.end"),wE=Symbol("pino.formatOpts"),EE=Symbol(
"pino.messageKey"),SE=Symbol("pino.errorKey"),xE=Symbol("pino.nestedKey"),OE=Symbol("pino.nestedKeyStr"),kE=Symbol("pino.mixinMergeStrategy"),TE=Symbol("pino.msgPrefix"),AE=Symbol("pino.wildcardFirst"),
PE=Symbol.for("pino.serializers"),RE=Symbol.for("pino.formatters"),IE=Symbol.for("pino.hooks"),LE=Symbol.for("pino.metadata"),CE=Symbol.for("pino.transport.usesMultistream");Cu.exports={setLevelSym:rE,
getLevelSym:nE,levelValSym:iE,levelCompSym:sE,useLevelLabelsSym:oE,mixinSym:lE,lsCacheSym:cE,chindingsSym:uE,asJsonSym:hE,writeSym:fE,serializersSym:PE,redactFmtSym:dE,timeSym:pE,timeSliceIndexSym:mE,
streamSym:gE,stringifySym:yE,stringifySafeSym:_E,stringifiersSym:bE,endSym:vE,formatOptsSym:wE,messageKeySym:EE,errorKeySym:SE,nestedKeySym:xE,wildcardFirstSym:AE,needsMetadataGsym:LE,useOnlyCustomLevelsSym:aE,
formattersSym:RE,hooksSym:IE,nestedKeyStrSym:OE,mixinMergeStrategySym:kE,msgPrefixSym:TE,transportUsesMultistreamSym:CE}});var rs=y((qj,Mu)=>{"use strict";var qu=Lu(),{redactFmtSym:qE,wildcardFirstSym:Wr}=nt(),ts=/[^.[\]]+|\[([^[\]]*?)\]/g,Nu="[Redacted]",ju=!1;function NE(e,t){let{paths:r,censor:n,remove:i}=jE(e),s=r.reduce(
(l,c)=>{ts.lastIndex=0;let u=ts.exec(c),h=ts.exec(c),m=u[1]!==void 0?u[1].replace(/^(?:"|'|`)(.*)(?:"|'|`)$/,"$1"):u[0];if(m==="*"&&(m=Wr),h===null)return l[m]=null,l;if(l[m]===null)return l;let{index:p}=h,
f=`${c.substr(p,c.length-1)}`;return l[m]=l[m]||[],m!==Wr&&l[m].length===0&&l[m].push(...l[Wr]||[]),m===Wr&&Object.keys(l).forEach(function(g){l[g]&&l[g].push(f)}),l[m].push(f),l},Object.create(null)),
o=Object.assign(Object.create(null),{[qE]:qu({paths:r,censor:n,serialize:t,strict:ju,remove:i})}),a=(...l)=>t(typeof n=="function"?n(...l):n);return[...Object.keys(s),...Object.getOwnPropertySymbols(s)].
reduce((l,c)=>{if(s[c]===null)l[c]=u=>a(u,[c]);else{let u=typeof n=="function"?(h,m)=>n(h,[c,...m]):n;l[c]=qu({paths:s[c],censor:u,serialize:t,strict:ju,remove:i})}return l},o)}function jE(e){if(Array.
isArray(e))return e={paths:e,censor:Nu},e;let{paths:t,censor:r=Nu,remove:n}=e;if(Array.isArray(t)===!1)throw Error("pino \u2013 redact must contain an array of strings");return n===!0&&(r=void 0),{paths:t,
censor:r,remove:n}}Mu.exports=NE});var Bu=y((Nj,$u)=>{"use strict";var ME=()=>"",DE=()=>`,"time":${Date.now()}`,$E=()=>`,"time":${Math.round(Date.now()/1e3)}`,BE=()=>`,"time":"${new Date(Date.now()).toISOString()}"`,FE=1000000n,Du=1000000000n,
GE=BigInt(Date.now())*FE,zE=process.hrtime.bigint(),UE=()=>{let e=process.hrtime.bigint()-zE,t=GE+e,r=t/Du,n=t%Du,i=Number(r*1000n+n/1000000n),s=new Date(i),o=s.getUTCFullYear(),a=(s.getUTCMonth()+1).
toString().padStart(2,"0"),l=s.getUTCDate().toString().padStart(2,"0"),c=s.getUTCHours().toString().padStart(2,"0"),u=s.getUTCMinutes().toString().padStart(2,"0"),h=s.getUTCSeconds().toString().padStart(
2,"0");return`,"time":"${o}-${a}-${l}T${c}:${u}:${h}.${n.toString().padStart(9,"0")}Z"`};$u.exports={nullTime:ME,epochTime:DE,unixTime:$E,isoTime:BE,isoTimeNano:UE}});var Gu=y((jj,Fu)=>{"use strict";function WE(e){try{return JSON.stringify(e)}catch{return'"[Circular]"'}}Fu.exports=HE;function HE(e,t,r){var n=r&&r.stringify||WE,i=1;if(typeof e=="object"&&e!==null){var s=t.
length+i;if(s===1)return e;var o=new Array(s);o[0]=n(e);for(var a=1;a<s;a++)o[a]=n(t[a]);return o.join(" ")}if(typeof e!="string")return e;var l=t.length;if(l===0)return e;for(var c="",u=1-i,h=-1,m=e&&
e.length||0,p=0;p<m;){if(e.charCodeAt(p)===37&&p+1<m){switch(h=h>-1?h:0,e.charCodeAt(p+1)){case 100:case 102:if(u>=l||t[u]==null)break;h<p&&(c+=e.slice(h,p)),c+=Number(t[u]),h=p+2,p++;break;case 105:if(u>=
l||t[u]==null)break;h<p&&(c+=e.slice(h,p)),c+=Math.floor(Number(t[u])),h=p+2,p++;break;case 79:case 111:case 106:if(u>=l||t[u]===void 0)break;h<p&&(c+=e.slice(h,p));var f=typeof t[u];if(f==="string"){
c+="'"+t[u]+"'",h=p+2,p++;break}if(f==="function"){c+=t[u].name||"<anonymous>",h=p+2,p++;break}c+=n(t[u]),h=p+2,p++;break;case 115:if(u>=l)break;h<p&&(c+=e.slice(h,p)),c+=String(t[u]),h=p+2,p++;break;case 37:
h<p&&(c+=e.slice(h,p)),c+="%",h=p+2,p++,u--;break}++u}++p}return h===-1?e:(h<m&&(c+=e.slice(h)),c)}});var Hr=y((Mj,ns)=>{"use strict";if(typeof SharedArrayBuffer<"u"&&typeof Atomics<"u"){let t=function(r){if((r>0&&r<1/0)===!1)throw typeof r!="number"&&typeof r!="bigint"?TypeError("sleep: ms must be a \
number"):RangeError("sleep: ms must be a number that is greater than 0 but less than Infinity");Atomics.wait(e,0,0,Number(r))},e=new Int32Array(new SharedArrayBuffer(4));ns.exports=t}else{let e=function(t){
if((t>0&&t<1/0)===!1)throw typeof t!="number"&&typeof t!="bigint"?TypeError("sleep: ms must be a number"):RangeError("sleep: ms must be a number that is greater than 0 but less than Infinity");let n=Date.
now()+Number(t);for(;n>Date.now(););};ns.exports=e}});var Ju=y((Dj,Yu)=>{"use strict";var K=D("fs"),VE=D("events"),KE=D("util").inherits,zu=D("path"),ss=Hr(),YE=D("assert"),Vr=100,Kr=Buffer.allocUnsafe(0),JE=16*1024,Uu="buffer",Wu="utf8",[XE,QE]=(process.
versions.node||"0.0").split(".").map(Number),ZE=XE>=22&&QE>=7;function Hu(e,t){t._opening=!0,t._writing=!0,t._asyncDrainScheduled=!1;function r(s,o){if(s){t._reopening=!1,t._writing=!1,t._opening=!1,t.
sync?process.nextTick(()=>{t.listenerCount("error")>0&&t.emit("error",s)}):t.emit("error",s);return}let a=t._reopening;t.fd=o,t.file=e,t._reopening=!1,t._opening=!1,t._writing=!1,t.sync?process.nextTick(
()=>t.emit("ready")):t.emit("ready"),!t.destroyed&&(!t._writing&&t._len>t.minLength||t._flushPending?t._actualWrite():a&&process.nextTick(()=>t.emit("drain")))}let n=t.append?"a":"w",i=t.mode;if(t.sync)
try{t.mkdir&&K.mkdirSync(zu.dirname(e),{recursive:!0});let s=K.openSync(e,n,i);r(null,s)}catch(s){throw r(s),s}else t.mkdir?K.mkdir(zu.dirname(e),{recursive:!0},s=>{if(s)return r(s);K.open(e,n,i,r)}):
K.open(e,n,i,r)}function _e(e){if(!(this instanceof _e))return new _e(e);let{fd:t,dest:r,minLength:n,maxLength:i,maxWrite:s,periodicFlush:o,sync:a,append:l=!0,mkdir:c,retryEAGAIN:u,fsync:h,contentMode:m,
mode:p}=e||{};t=t||r,this._len=0,this.fd=-1,this._bufs=[],this._lens=[],this._writing=!1,this._ending=!1,this._reopening=!1,this._asyncDrainScheduled=!1,this._flushPending=!1,this._hwm=Math.max(n||0,16387),
this.file=null,this.destroyed=!1,this.minLength=n||0,this.maxLength=i||0,this.maxWrite=s||JE,this._periodicFlush=o||0,this._periodicFlushTimer=void 0,this.sync=a||!1,this.writable=!0,this._fsync=h||!1,
this.append=l||!1,this.mode=p,this.retryEAGAIN=u||(()=>!0),this.mkdir=c||!1;let f,g;if(m===Uu)this._writingBuf=Kr,this.write=rS,this.flush=iS,this.flushSync=oS,this._actualWrite=lS,f=()=>K.writeSync(this.
fd,this._writingBuf),g=()=>K.write(this.fd,this._writingBuf,this.release);else if(m===void 0||m===Wu)this._writingBuf="",this.write=tS,this.flush=nS,this.flushSync=sS,this._actualWrite=aS,f=()=>Buffer.
isBuffer(this._writingBuf)?K.writeSync(this.fd,this._writingBuf):K.writeSync(this.fd,this._writingBuf,"utf8"),g=()=>Buffer.isBuffer(this._writingBuf)?K.write(this.fd,this._writingBuf,this.release):K.write(
this.fd,this._writingBuf,"utf8",this.release);else throw new Error(`SonicBoom supports "${Wu}" and "${Uu}", but passed ${m}`);if(typeof t=="number")this.fd=t,process.nextTick(()=>this.emit("ready"));else if(typeof t==
"string")Hu(t,this);else throw new Error("SonicBoom supports only file descriptors and files");if(this.minLength>=this.maxWrite)throw new Error(`minLength should be smaller than maxWrite (${this.maxWrite}\
)`);this.release=(_,b)=>{if(_){if((_.code==="EAGAIN"||_.code==="EBUSY")&&this.retryEAGAIN(_,this._writingBuf.length,this._len-this._writingBuf.length))if(this.sync)try{ss(Vr),this.release(void 0,0)}catch(T){
this.release(T)}else setTimeout(g,Vr);else this._writing=!1,this.emit("error",_);return}this.emit("write",b);let v=is(this._writingBuf,this._len,b);if(this._len=v.len,this._writingBuf=v.writingBuf,this.
_writingBuf.length){if(!this.sync){g();return}try{do{let T=f(),P=is(this._writingBuf,this._len,T);this._len=P.len,this._writingBuf=P.writingBuf}while(this._writingBuf.length)}catch(T){this.release(T);
return}}this._fsync&&K.fsyncSync(this.fd);let O=this._len;this._reopening?(this._writing=!1,this._reopening=!1,this.reopen()):O>this.minLength?this._actualWrite():this._ending?O>0?this._actualWrite():
(this._writing=!1,Yr(this)):(this._writing=!1,this.sync?this._asyncDrainScheduled||(this._asyncDrainScheduled=!0,process.nextTick(eS,this)):this.emit("drain"))},this.on("newListener",function(_){_==="\
drain"&&(this._asyncDrainScheduled=!1)}),this._periodicFlush!==0&&(this._periodicFlushTimer=setInterval(()=>this.flush(null),this._periodicFlush),this._periodicFlushTimer.unref())}function is(e,t,r){return typeof e==
"string"&&(e=Buffer.from(e)),t=Math.max(t-r,0),e=e.subarray(r),{writingBuf:e,len:t}}function eS(e){e.listenerCount("drain")>0&&(e._asyncDrainScheduled=!1,e.emit("drain"))}KE(_e,VE);function Vu(e,t){return e.
length===0?Kr:e.length===1?e[0]:Buffer.concat(e,t)}function tS(e){if(this.destroyed)throw new Error("SonicBoom destroyed");e=""+e;let t=Buffer.byteLength(e),r=this._len+t,n=this._bufs;return this.maxLength&&
r>this.maxLength?(this.emit("drop",e),this._len<this._hwm):(n.length===0||Buffer.byteLength(n[n.length-1])+t>this.maxWrite?n.push(e):n[n.length-1]+=e,this._len=r,!this._writing&&this._len>=this.minLength&&
this._actualWrite(),this._len<this._hwm)}function rS(e){if(this.destroyed)throw new Error("SonicBoom destroyed");let t=this._len+e.length,r=this._bufs,n=this._lens;return this.maxLength&&t>this.maxLength?
(this.emit("drop",e),this._len<this._hwm):(r.length===0||n[n.length-1]+e.length>this.maxWrite?(r.push([e]),n.push(e.length)):(r[r.length-1].push(e),n[n.length-1]+=e.length),this._len=t,!this._writing&&
this._len>=this.minLength&&this._actualWrite(),this._len<this._hwm)}function Ku(e){this._flushPending=!0;let t=()=>{if(this._fsync)this._flushPending=!1,e();else try{K.fsync(this.fd,n=>{this._flushPending=
!1,e(n)})}catch(n){e(n)}this.off("error",r)},r=n=>{this._flushPending=!1,e(n),this.off("drain",t)};this.once("drain",t),this.once("error",r)}function nS(e){if(e!=null&&typeof e!="function")throw new Error(
"flush cb must be a function");if(this.destroyed){let t=new Error("SonicBoom destroyed");if(e){e(t);return}throw t}if(this.minLength<=0){e?.();return}e&&Ku.call(this,e),!this._writing&&(this._bufs.length===
0&&this._bufs.push(""),this._actualWrite())}function iS(e){if(e!=null&&typeof e!="function")throw new Error("flush cb must be a function");if(this.destroyed){let t=new Error("SonicBoom destroyed");if(e){
e(t);return}throw t}if(this.minLength<=0){e?.();return}e&&Ku.call(this,e),!this._writing&&(this._bufs.length===0&&(this._bufs.push([]),this._lens.push(0)),this._actualWrite())}_e.prototype.reopen=function(e){
if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.reopen(e)});return}if(this._ending)return;if(!this.file)throw new Error("Unable to reopen a file \
descriptor, you must pass a file to SonicBoom");if(e&&(this.file=e),this._reopening=!0,this._writing)return;let t=this.fd;this.once("ready",()=>{t!==this.fd&&K.close(t,r=>{if(r)return this.emit("error",
r)})}),Hu(this.file,this)};_e.prototype.end=function(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.end()});return}this._ending||(this._ending=
!0,!this._writing&&(this._len>0&&this.fd>=0?this._actualWrite():Yr(this)))};function sS(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this.fd<0)throw new Error("sonic boom is not ready\
 yet");!this._writing&&this._writingBuf.length>0&&(this._bufs.unshift(this._writingBuf),this._writingBuf="");let e="";for(;this._bufs.length||e.length;){e.length<=0&&(e=this._bufs[0]);try{let t=Buffer.
isBuffer(e)?K.writeSync(this.fd,e):K.writeSync(this.fd,e,"utf8"),r=is(e,this._len,t);e=r.writingBuf,this._len=r.len,e.length<=0&&this._bufs.shift()}catch(t){if((t.code==="EAGAIN"||t.code==="EBUSY")&&!this.
retryEAGAIN(t,e.length,this._len-e.length))throw t;ss(Vr)}}try{K.fsyncSync(this.fd)}catch{}}function oS(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this.fd<0)throw new Error("sonic b\
oom is not ready yet");!this._writing&&this._writingBuf.length>0&&(this._bufs.unshift([this._writingBuf]),this._writingBuf=Kr);let e=Kr;for(;this._bufs.length||e.length;){e.length<=0&&(e=Vu(this._bufs[0],
this._lens[0]));try{let t=K.writeSync(this.fd,e);e=e.subarray(t),this._len=Math.max(this._len-t,0),e.length<=0&&(this._bufs.shift(),this._lens.shift())}catch(t){if((t.code==="EAGAIN"||t.code==="EBUSY")&&
!this.retryEAGAIN(t,e.length,this._len-e.length))throw t;ss(Vr)}}}_e.prototype.destroy=function(){this.destroyed||Yr(this)};function aS(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.
length?this._writingBuf:this._bufs.shift()||"",this.sync)try{let t=Buffer.isBuffer(this._writingBuf)?K.writeSync(this.fd,this._writingBuf):K.writeSync(this.fd,this._writingBuf,"utf8");e(null,t)}catch(t){
e(t)}else K.write(this.fd,this._writingBuf,e)}function lS(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?this._writingBuf:Vu(this._bufs.shift(),this._lens.shift()),this.
sync)try{let t=K.writeSync(this.fd,this._writingBuf);e(null,t)}catch(t){e(t)}else ZE&&(this._writingBuf=Buffer.from(this._writingBuf)),K.write(this.fd,this._writingBuf,e)}function Yr(e){if(e.fd===-1){
e.once("ready",Yr.bind(null,e));return}e._periodicFlushTimer!==void 0&&clearInterval(e._periodicFlushTimer),e.destroyed=!0,e._bufs=[],e._lens=[],YE(typeof e.fd=="number",`sonic.fd must be a number, go\
t ${typeof e.fd}`);try{K.fsync(e.fd,t)}catch{}function t(){e.fd!==1&&e.fd!==2?K.close(e.fd,r):r()}function r(n){if(n){e.emit("error",n);return}e._ending&&!e._writing&&e.emit("finish"),e.emit("close")}}
_e.SonicBoom=_e;_e.default=_e;Yu.exports=_e});var Jr=y(($j,th)=>{"use strict";var be={exit:[],beforeExit:[]},Xu={exit:hS,beforeExit:fS},xt;function cS(){xt===void 0&&(xt=new FinalizationRegistry(dS))}function uS(e){be[e].length>0||process.on(e,Xu[e])}
function Qu(e){be[e].length>0||(process.removeListener(e,Xu[e]),be.exit.length===0&&be.beforeExit.length===0&&(xt=void 0))}function hS(){Zu("exit")}function fS(){Zu("beforeExit")}function Zu(e){for(let t of be[e]){
let r=t.deref(),n=t.fn;r!==void 0&&n(r,e)}be[e]=[]}function dS(e){for(let t of["exit","beforeExit"]){let r=be[t].indexOf(e);be[t].splice(r,r+1),Qu(t)}}function eh(e,t,r){if(t===void 0)throw new Error(
"the object can't be undefined");uS(e);let n=new WeakRef(t);n.fn=r,cS(),xt.register(t,n),be[e].push(n)}function pS(e,t){eh("exit",e,t)}function mS(e,t){eh("beforeExit",e,t)}function gS(e){if(xt!==void 0){
xt.unregister(e);for(let t of["exit","beforeExit"])be[t]=be[t].filter(r=>{let n=r.deref();return n&&n!==e}),Qu(t)}}th.exports={register:pS,registerBeforeExit:mS,unregister:gS}});var rh=y((Bj,yS)=>{yS.exports={name:"thread-stream",version:"4.2.1",description:"A streaming way to send data to a Node.js Worker Thread",main:"index.js",types:"index.d.ts",engines:{node:">=20"},dependencies:{
"real-require":"^1.0.0"},devDependencies:{"@types/node":"^26.1.1","@yao-pkg/pkg":"^6.0.0",borp:"^1.0.0",desm:"^1.3.0",eslint:"^9.39.1",fastbench:"^1.0.1",neostandard:"^0.13.0","pino-elasticsearch":"^9\
.0.0","sonic-boom":"^5.0.0","ts-node":"^10.8.0",tsd:"^0.33.0",typescript:"~5.7.3"},scripts:{build:"tsc --noEmit",lint:"eslint",test:'npm run lint && npm run build && npm run test:types && npm run tran\
spile && borp --expose-gc --pattern "test/*.test.{js,mjs}"',"test:ci":'npm run lint && npm run test:types && npm run transpile && borp --expose-gc --pattern "test/*.test.{js,mjs}"',"test:types":"tsd",
"test:yarn":'npm run transpile && borp --expose-gc --pattern "test/*.test.js"',transpile:"sh ./test/ts/transpile.sh"},tsd:{directory:"test/types"},repository:{type:"git",url:"git+https://github.com/mc\
ollina/thread-stream.git"},keywords:["worker","thread","threads","stream"],author:"Matteo Collina <hello@matteocollina.com>",license:"MIT",bugs:{url:"https://github.com/mcollina/thread-stream/issues"},
homepage:"https://github.com/mcollina/thread-stream#readme"}});var ih=y((Fj,nh)=>{"use strict";function _S(e,t,r,n,i){let s=n===1/0?1/0:Date.now()+n,o=a=>{let l=Atomics.load(e,t);if(l>=r){i(null,"ok");return}if(a!==void 0&&l!==a){i(null,"not-equal");return}if(s!==
1/0&&Date.now()>s){i(null,"timed-out");return}let c=s===1/0?1e4:Math.min(1e4,Math.max(1,s-Date.now())),u=Atomics.waitAsync(e,t,l,c);u.async?u.value.then(h=>{if(h==="ok"){let m=Atomics.load(e,t);i(null,
m>=r?"ok":"not-equal");return}o(l)}):setImmediate(i,null,"not-equal")};o()}function bS(e,t,r,n,i){let s=n===1/0?1/0:Date.now()+n,o=()=>{if(Atomics.load(e,t)!==r){i(null,"ok");return}if(s!==1/0&&Date.now()>
s){i(null,"timed-out");return}let l=s===1/0?1e4:Math.min(1e4,Math.max(1,s-Date.now())),c=Atomics.waitAsync(e,t,r,l);c.async?c.value.then(u=>{if(u==="ok"){i(null,"ok");return}o()}):setImmediate(o)};o()}
nh.exports={wait:_S,waitDiff:bS}});var oh=y((Gj,sh)=>{"use strict";sh.exports={WRITE_INDEX:4,READ_INDEX:8,SEQ_INDEX:2}});var _h=y((zj,yh)=>{"use strict";var{version:vS}=rh(),{EventEmitter:wS}=D("events"),{Worker:ES}=D("worker_threads"),{join:SS}=D("path"),{pathToFileURL:xS}=D("url"),{wait:OS}=ih(),{WRITE_INDEX:je,READ_INDEX:Ge,
SEQ_INDEX:os}=oh(),kS=D("buffer"),TS=D("assert"),S=Symbol("kImpl"),AS=kS.constants.MAX_STRING_LENGTH;function ah(){}function us(e,t){Atomics.add(e[S].state,os,1),t(),Atomics.add(e[S].state,os,1),Atomics.
notify(e[S].state,os)}function lh(e){us(e,()=>{Atomics.store(e[S].state,Ge,0),Atomics.store(e[S].state,je,0)}),Atomics.notify(e[S].state,Ge)}var Ot=class{constructor(t){this._value=t}deref(){return this.
_value}},Xr=class{register(){}unregister(){}},PS=process.env.NODE_V8_COVERAGE?Xr:global.FinalizationRegistry||Xr,RS=process.env.NODE_V8_COVERAGE?Ot:global.WeakRef||Ot,ch=new PS(e=>{e.exited||e.terminate()});
function IS(e,t){let{filename:r,workerData:n}=t,s=("__bundlerPathsOverrides"in globalThis?globalThis.__bundlerPathsOverrides:{})["thread-stream-worker"]||SS(__dirname,"lib","worker.js"),o=new ES(s,{...t.
workerOpts,name:t.workerOpts?.name||"thread-stream",trackUnmanagedFds:!1,workerData:{filename:r.indexOf("file://")===0?r:xS(r).href,dataBuf:e[S].dataBuf,stateBuf:e[S].stateBuf,workerData:{$context:{threadStreamVersion:vS},
...n}}});return o.stream=new Ot(e),o.on("message",LS),o.on("exit",fh),ch.register(e,o),o}function uh(e){TS(!e[S].sync),e[S].needDrain&&(e[S].needDrain=!1,e.emit("drain"))}function hh(e){for(;;){let t=Atomics.
load(e[S].state,je);if(e.destroyed||t<0)return;let r=e[S].data.length-t;if(r>0){if(e[S].bufLen===0){e[S].flushing=!1,e[S].ending?hs(e):e[S].needDrain&&process.nextTick(uh,e);return}mh(e,r,ah);continue}
if(r===0){if(t===0&&e[S].bufLen===0)return;Qr(e,()=>{e.destroyed||(lh(e),hh(e))});return}me(e,new Error("overwritten"));return}}function LS(e){let t=this.stream.deref();if(t===void 0){this.exited=!0,this.
terminate();return}if(e?.code!=null)switch(e.code){case"READY":t[S].ending||(this.stream=new RS(t)),Qr(t,()=>{t[S].ready=!0,t.emit("ready")});break;case"ERROR":me(t,e.err);break;case"EVENT":Array.isArray(
e.args)?t.emit(e.name,...e.args):t.emit(e.name,e.args);break;case"FLUSHED":{if(e.context!=="thread-stream"){me(t,new Error("this should not happen: "+e.code));break}let r=t[S].flushCallbacks.get(e.id);
r&&(t[S].flushCallbacks.delete(e.id),process.nextTick(r));break}case"WARNING":process.emitWarning(e.err);break;default:me(t,new Error("this should not happen: "+e.code))}}function fh(e){let t=this.stream.
deref();t!==void 0&&(ch.unregister(t),t.worker.exited=!0,t.worker.off("exit",fh),me(t,e!==0?new Error("the worker thread exited"):null))}var ls=class extends wS{constructor(t={}){if(super(),t.bufferSize<
4)throw new Error("bufferSize must at least fit a 4-byte utf-8 char");this[S]={},this[S].stateBuf=new SharedArrayBuffer(128),this[S].state=new Int32Array(this[S].stateBuf),this[S].dataBuf=new SharedArrayBuffer(
t.bufferSize||4*1024*1024),this[S].data=Buffer.from(this[S].dataBuf),this[S].sync=t.sync||!1,this[S].ending=!1,this[S].ended=!1,this[S].needDrain=!1,this[S].destroyed=!1,this[S].flushing=!1,this[S].ready=
!1,this[S].finished=!1,this[S].errored=null,this[S].closed=!1,this[S].buf=[],this[S].bufHead=0,this[S].bufLen=0,this[S].flushCallbacks=new Map,this[S].nextFlushId=0,this[S].flushRetainCount=0,this[S].
userRef=!0,this.worker=IS(this,t),this.on("message",(r,n)=>{this.worker.postMessage(r,n)})}write(t){let r=Buffer.isBuffer(t)?t:Buffer.from(t);if(this[S].destroyed)return cs(this,new Error("the worker \
has exited")),!1;if(this[S].ending)return cs(this,new Error("the worker is ending")),!1;if(this[S].flushing&&this[S].bufLen+r.length>=AS)try{as(this),this[S].flushing=!0}catch(n){return me(this,n),!1}
if(this[S].buf.push(r),this[S].bufLen+=r.length,this[S].sync)try{return as(this),!0}catch(n){return me(this,n),!1}return this[S].flushing||(this[S].flushing=!0,setImmediate(hh,this)),this[S].needDrain=
this[S].data.length-this[S].bufLen-Atomics.load(this[S].state,je)<=0,!this[S].needDrain}end(){this[S].destroyed||(this[S].ending=!0,this.worker.stream=new Ot(this),hs(this))}flush(t){let r=typeof t=="\
function"?t:null;t=r||ah,r&&CS(this);let n=!1,i=s=>{n||(n=!0,r&&qS(this),t(s))};dh(this,s=>{if(s){process.nextTick(i,s);return}ph(this,i)})}flushSync(){this[S].destroyed||(as(this),gh(this))}unref(){this[S].
userRef=!1,this[S].flushRetainCount===0&&this.worker.unref()}ref(){this[S].userRef=!0,this.worker.ref()}get ready(){return this[S].ready}get destroyed(){return this[S].destroyed}get closed(){return this[S].
closed}get writable(){return!this[S].destroyed&&!this[S].ending}get writableEnded(){return this[S].ending}get writableFinished(){return this[S].finished}get writableNeedDrain(){return this[S].needDrain}get writableObjectMode(){
return!1}get writableErrored(){return this[S].errored}};function dh(e,t){if(e[S].destroyed){process.nextTick(t,new Error("the worker has exited"));return}if(!e[S].sync&&(e[S].flushing||e[S].bufLen>0)){
setImmediate(dh,e,t);return}Qr(e,t)}function Qr(e,t){let r=Atomics.load(e[S].state,je);OS(e[S].state,Ge,r,1/0,(n,i)=>{if(n){me(e,n),t(n);return}if(i!=="ok"){Qr(e,t);return}t()})}function CS(e){e[S].flushRetainCount===
0&&e.worker.ref(),e[S].flushRetainCount++}function qS(e){e[S].flushRetainCount!==0&&(e[S].flushRetainCount--,e[S].flushRetainCount===0&&!e[S].userRef&&e.worker.unref())}function ph(e,t){if(e[S].destroyed){
process.nextTick(t,new Error("the worker has exited"));return}if(!e[S].ready){let n=()=>{s(),ph(e,t)},i=()=>{s(),process.nextTick(t,new Error("the worker has exited"))},s=()=>{e.off("ready",n),e.off("\
close",i)};e.once("ready",n),e.once("close",i);return}let r=++e[S].nextFlushId;e[S].flushCallbacks.set(r,t);try{e.worker.postMessage({code:"FLUSH",context:"thread-stream",id:r})}catch(n){e[S].flushCallbacks.
delete(r),me(e,n),process.nextTick(t,n)}}function NS(e,t){let r=e[S].flushCallbacks;if(r.size===0)return;let n=t||new Error("the worker has exited");for(let i of r.values())process.nextTick(i,n);r.clear()}
function cs(e,t){setImmediate(()=>{e.emit("error",t)})}function me(e,t){e[S].destroyed||(e[S].destroyed=!0,NS(e,t),t&&(e[S].errored=t,cs(e,t)),e.worker.exited?setImmediate(()=>{e[S].closed=!0,e.emit("\
close")}):e.worker.terminate().catch(()=>{}).then(()=>{e[S].closed=!0,e.emit("close")}))}function mh(e,t,r){let i=Atomics.load(e[S].state,je),s=t;for(;s>0&&e[S].bufLen!==0;){let o=e[S].bufHead,a=e[S].
buf[o];if(a.length<=s){a.copy(e[S].data,i),i+=a.length,s-=a.length,e[S].bufLen-=a.length,e[S].bufHead=o+1,e[S].bufHead===e[S].buf.length?(e[S].buf.length=0,e[S].bufHead=0):e[S].bufHead>=1024&&e[S].bufHead*
2>=e[S].buf.length&&(e[S].buf.splice(0,e[S].bufHead),e[S].bufHead=0);continue}a.copy(e[S].data,i,0,s),e[S].buf[o]=a.subarray(s),e[S].bufLen-=s,i+=s,s=0}return us(e,()=>{Atomics.store(e[S].state,je,i)}),
r(),!0}function hs(e){if(!(e[S].ended||!e[S].ending||e[S].flushing)){e[S].ended=!0;try{e.flushSync();let t=Atomics.load(e[S].state,Ge);us(e,()=>{Atomics.store(e[S].state,je,-1)});let r=0;for(;t!==-1;){
if(Atomics.wait(e[S].state,Ge,t,1e3),t=Atomics.load(e[S].state,Ge),t===-2){me(e,new Error("end() failed"));return}if(++r===10){me(e,new Error("end() took too long (10s)"));return}}process.nextTick(()=>{
e[S].finished=!0,e.emit("finish")})}catch(t){me(e,t)}}}function as(e){let t=()=>{e[S].ending?hs(e):e[S].needDrain&&process.nextTick(uh,e)};for(e[S].flushing=!1;e[S].bufLen!==0;){let r=Atomics.load(e[S].
state,je);if(r<0)throw new Error("_writeSync failed");let n=e[S].data.length-r;if(n===0){gh(e),lh(e);continue}else if(n<0)throw new Error("overwritten");mh(e,n,t)}}function gh(e){if(e[S].flushing)throw new Error(
"unable to flush while flushing");let t=Atomics.load(e[S].state,je),r=0;for(;;){let n=Atomics.load(e[S].state,Ge);if(n===-2)throw Error("_flushSync failed");if(n!==t)Atomics.wait(e[S].state,Ge,n,1e3);else
break;if(++r===10)throw new Error("_flushSync took too long (10s)")}}yh.exports=ls});var ps=y((Uj,wh)=>{"use strict";var{createRequire:jS}=D("module"),{existsSync:MS}=D("node:fs"),DS=Zi(),{join:fs,isAbsolute:vh,sep:$S}=D("node:path"),{fileURLToPath:BS}=D("node:url"),FS=Hr(),ds=Jr(),GS=_h(),
{transportUsesMultistreamSym:zS}=nt();function US(e){ds.register(e,YS),ds.registerBeforeExit(e,JS),e.on("close",function(){ds.unregister(e)})}function WS(){let e=process.execArgv;for(let t=0;t<e.length;t++){
let r=e[t];if(r==="--import"||r==="--require"||r==="-r"||r.startsWith("--import=")||r.startsWith("--require=")||r.startsWith("-r="))return!0}return!1}function HS(e){let t=e.match(/(?:[^\s"']+|"[^"]*"|'[^']*')+/g);
if(!t)return e;let r=[],n=!1;for(let i=0;i<t.length;i++){let s=t[i];if(s==="--require"||s==="-r"||s==="--import"){let o=t[i+1];if(o&&bh(o)){n=!0,i++;continue}r.push(s),o&&(r.push(o),i++);continue}if(s.
startsWith("--require=")||s.startsWith("-r=")||s.startsWith("--import=")){let o=s.slice(s.indexOf("=")+1);if(bh(o)){n=!0;continue}}r.push(s)}return n?r.join(" "):e}function bh(e){let t=VS(e);if(!t)return!1;
let r=t;if(r.startsWith("file://"))try{r=BS(r)}catch{return!1}return vh(r)&&!MS(r)}function VS(e){let t=e[0],r=e[e.length-1];return t==='"'&&r==='"'||t==="'"&&r==="'"?e.slice(1,-1):e}function KS(e,t,r,n,i){
if(!r.execArgv&&WS()&&D.main===void 0&&(r={...r,execArgv:[]}),!r.env&&process.env.NODE_OPTIONS){let l=HS(process.env.NODE_OPTIONS);l!==process.env.NODE_OPTIONS&&(r={...r,env:{...process.env,NODE_OPTIONS:l}})}
r={...r,name:i};let s=new GS({filename:e,workerData:t,workerOpts:r,sync:n});s.on("ready",o),s.on("close",function(){process.removeListener("exit",a)}),process.on("exit",a);function o(){process.removeListener(
"exit",a),s.unref(),r.autoEnd!==!1&&US(s)}function a(){s.closed||(s.flushSync(),FS(100),s.end())}return s}function YS(e){e.ref(),e.flushSync(),e.end(),e.once("close",function(){e.unref()})}function JS(e){
e.flushSync()}function XS(e){let{pipeline:t,targets:r,levels:n,dedupe:i,worker:s={},caller:o=DS(),sync:a=!1}=e,l={...e.options},c=!1,u=typeof o=="string"?[o]:o,h=typeof globalThis=="object"&&Object.prototype.
hasOwnProperty.call(globalThis,"__bundlerPathsOverrides")&&globalThis.__bundlerPathsOverrides&&typeof globalThis.__bundlerPathsOverrides=="object"?globalThis.__bundlerPathsOverrides:Object.create(null),
m=e.target;if(m&&r)throw new Error("only one of target or targets can be specified");if(r){m=h["pino-worker"]||fs(__dirname,"worker.js"),l.targets=r.filter(v=>v.target).map(v=>({...v,target:g(v.target)})),
l.pipelines=r.filter(v=>v.pipeline).map(v=>v.pipeline.map(O=>({...O,level:v.level,target:g(O.target)})));let _=l.targets.some(v=>v.level!=null),b=l.pipelines.some(v=>v.some(O=>O.level!=null));c=l.targets.
length+l.pipelines.length>1||_||b}else t&&(m=h["pino-worker"]||fs(__dirname,"worker.js"),l.pipelines=[t.map(_=>({..._,target:g(_.target)}))]);n&&(l.levels=n),i&&(l.dedupe=i),l.pinoWillSendConfig=!0;let p=r||
t?"pino.transport":m,f=KS(g(m),l,s,a,p);return c&&(f[zS]=!0),f;function g(_){if(_=h[_]||_,vh(_)||_.indexOf("file://")===0)return _;if(_==="pino/file")return fs(__dirname,"..","file.js");let b;for(let v of u)
try{let O=v==="node:repl"?process.cwd()+$S:v;b=jS(O).resolve(_);break}catch{continue}if(!b)throw new Error(`unable to determine transport target for "${_}"`);return b}}wh.exports=XS});var rn=y((Hj,qh)=>{"use strict";var QS=D("node:diagnostics_channel"),Eh=Gu(),{mapHttpRequest:ZS,mapHttpResponse:ex}=zr(),ms=Ju(),Sh=Jr(),{lsCacheSym:tx,chindingsSym:Ah,writeSym:xh,serializersSym:Ph,formatOptsSym:Oh,
endSym:rx,stringifiersSym:Rh,stringifySym:Ih,stringifySafeSym:gs,wildcardFirstSym:Lh,nestedKeySym:nx,formattersSym:Ch,messageKeySym:ix,errorKeySym:sx,nestedKeyStrSym:ox,msgPrefixSym:Zr}=nt(),{isMainThread:ax}=D("worker_threads"),
lx=ps(),[cx]=process.versions.node.split(".").map(e=>Number(e)),kh=QS.tracingChannel("pino_asJson"),en=cx>=25?e=>JSON.stringify(e):hx;function kt(){}function ux(e,t){if(!t)return r;return function(...i){
t.call(this,i,r,e)};function r(n,...i){if(typeof n=="object"){let s=n;n!==null&&(n.method&&n.headers&&n.socket?n=ZS(n):typeof n.setHeader=="function"&&(n=ex(n)));let o;s===null&&i.length===0?o=[null]:
(s=i.shift(),o=i),typeof this[Zr]=="string"&&s!==void 0&&s!==null&&(s=this[Zr]+s),this[xh](n,Eh(s,o,this[Oh]),e)}else{let s=n===void 0?i.shift():n;typeof this[Zr]=="string"&&s!==void 0&&s!==null&&(s=this[Zr]+
s),this[xh](null,Eh(s,i,this[Oh]),e)}}}function hx(e){let t="",r=0,n=!1,i=255,s=e.length;if(s>100)return JSON.stringify(e);for(var o=0;o<s&&i>=32;o++)i=e.charCodeAt(o),(i===34||i===92)&&(t+=e.slice(r,
o)+"\\",r=o,n=!0);return n?t+=e.slice(r):t=e,i<32?JSON.stringify(e):'"'+t+'"'}function fx(e,t,r,n){if(kh.hasSubscribers===!1)return Th.call(this,e,t,r,n);let i={instance:this,arguments};return kh.traceSync(
Th,i,this,e,t,r,n)}function Th(e,t,r,n){let i=this[Ih],s=this[gs],o=this[Rh],a=this[rx],l=this[Ah],c=this[Ph],u=this[Ch],h=this[ix],m=this[sx],p=this[tx][r]+n;p=p+l;let f;u.log&&(e=u.log(e));let g=o[Lh],
_="";for(let v in e)if(f=e[v],Object.prototype.hasOwnProperty.call(e,v)&&f!==void 0){c[v]?f=c[v](f):v===m&&c.err&&(f=c.err(f));let O=o[v]||g;switch(typeof f){case"undefined":case"function":continue;case"\
number":Number.isFinite(f)===!1&&(f=null);case"boolean":O&&(f=O(f));break;case"string":f=(O||en)(f);break;default:f=(O||i)(f,s)}if(f===void 0)continue;let T=en(v);_+=","+T+":"+f}let b="";if(t!==void 0){
f=c[h]?c[h](t):t;let v=o[h]||g;switch(typeof f){case"function":break;case"number":Number.isFinite(f)===!1&&(f=null);case"boolean":v&&(f=v(f)),b=',"'+h+'":'+f;break;case"string":f=(v||en)(f),b=',"'+h+'\
":'+f;break;default:f=(v||i)(f,s),b=',"'+h+'":'+f}}return this[nx]&&_?p+this[ox]+_.slice(1)+"}"+b+a:p+_+b+a}function dx(e,t){let r,n=e[Ah],i=e[Ih],s=e[gs],o=e[Rh],a=o[Lh],l=e[Ph],c=e[Ch].bindings;t=c(
t);for(let u in t)if(r=t[u],((u.length<5||u!=="level"&&u!=="serializers"&&u!=="formatters"&&u!=="customLevels")&&t.hasOwnProperty(u)&&r!==void 0)===!0){if(r=l[u]?l[u](r):r,r=(o[u]||a||i)(r,s),r===void 0)
continue;n+=","+en(u)+":"+r}return n}function px(e){return e.write!==e.constructor.prototype.write}function tn(e){let t=new ms(e);return t.on("error",r),!e.sync&&ax&&(Sh.register(t,mx),t.on("close",function(){
Sh.unregister(t)})),t;function r(n){if(n.code==="EPIPE"){t.write=kt,t.end=kt,t.flushSync=kt,t.destroy=kt;return}t.removeListener("error",r),t.emit("error",n)}}function mx(e,t){e.destroyed||(t==="befor\
eExit"?(e.flush(),e.on("drain",function(){e.end()})):e.flushSync())}function gx(e){return function(r,n,i={},s){if(typeof i=="string")s=tn({dest:i}),i={};else if(typeof s=="string"){if(i&&i.transport)throw Error(
"only one of option.transport or stream can be specified");s=tn({dest:s})}else if(i instanceof ms||i.writable||i._writableState)s=i,i={};else if(i.transport){if(i.transport instanceof ms||i.transport.
writable||i.transport._writableState)throw Error("option.transport do not allow stream, please pass to option directly. e.g. pino(transport)");if(i.transport.targets&&i.transport.targets.length&&i.formatters&&
typeof i.formatters.level=="function")throw Error("option.transport.targets do not allow custom level formatters");let l;i.customLevels&&(l=i.useOnlyCustomLevels?i.customLevels:Object.assign({},i.levels,
i.customLevels)),s=lx({caller:n,...i.transport,levels:l})}if(i=Object.assign({},e,i),i.serializers=Object.assign(Object.create(null),e.serializers,i.serializers),i.formatters=Object.assign({},e.formatters,
i.formatters),i.prettyPrint)throw new Error("prettyPrint option is no longer supported, see the pino-pretty package (https://github.com/pinojs/pino-pretty)");let{enabled:o,onChild:a}=i;return o===!1&&
(i.level="silent"),a||(i.onChild=kt),s||(px(process.stdout)?s=process.stdout:s=tn({fd:process.stdout.fd||1})),{opts:i,stream:s}}}function yx(e,t){try{return JSON.stringify(e)}catch{try{return(t||this[gs])(
e)}catch{return'"[unable to serialize, circular reference is too complex to analyze]"'}}}function _x(e,t,r){return{level:e,bindings:t,log:r}}function bx(e){let t=Number(e);return typeof e=="string"&&Number.
isFinite(t)?t:e===void 0?1:e}qh.exports={noop:kt,buildSafeSonicBoom:tn,asChindings:dx,asJson:fx,genLog:ux,createArgsNormalizer:gx,stringify:yx,buildFormatters:_x,normalizeDestFileDescriptor:bx}});var nn=y((Vj,Nh)=>{var vx={trace:10,debug:20,info:30,warn:40,error:50,fatal:60},wx={ASC:"ASC",DESC:"DESC"};Nh.exports={DEFAULT_LEVELS:vx,SORTING_ORDER:wx}});var bs=y((Kj,$h)=>{"use strict";var{lsCacheSym:Ex,levelValSym:ys,useOnlyCustomLevelsSym:Sx,streamSym:xx,formattersSym:Ox,hooksSym:kx,levelCompSym:jh}=nt(),{noop:Tx,genLog:it}=rn(),{DEFAULT_LEVELS:Pe,SORTING_ORDER:Mh}=nn(),
Dh={fatal:e=>{let t=it(Pe.fatal,e);return function(...r){let n=this[xx];if(t.call(this,...r),typeof n.flushSync=="function")try{n.flushSync()}catch{}}},error:e=>it(Pe.error,e),warn:e=>it(Pe.warn,e),info:e=>it(
Pe.info,e),debug:e=>it(Pe.debug,e),trace:e=>it(Pe.trace,e)},_s=Object.keys(Pe).reduce((e,t)=>(e[Pe[t]]=t,e),{}),Ax=Object.keys(_s).reduce((e,t)=>(e[t]='{"level":'+Number(t),e),{});function Px(e){let t=e[Ox].
level,{labels:r}=e.levels,n={};for(let i in r){let s=t(r[i],Number(i));n[i]=JSON.stringify(s).slice(0,-1)}return e[Ex]=n,e}function Rx(e,t){if(t)return!1;switch(e){case"fatal":case"error":case"warn":case"\
info":case"debug":case"trace":return!0;default:return!1}}function Ix(e){let{labels:t,values:r}=this.levels;if(typeof e=="number"){if(t[e]===void 0)throw Error("unknown level value"+e);e=t[e]}if(r[e]===
void 0)throw Error("unknown level "+e);let n=this[ys],i=this[ys]=r[e],s=this[Sx],o=this[jh],a=this[kx].logMethod;for(let l in r){if(o(r[l],i)===!1){this[l]=Tx;continue}this[l]=Rx(l,s)?Dh[l](a):it(r[l],
a)}this.emit("level-change",e,i,t[n],n,this)}function Lx(e){let{levels:t,levelVal:r}=this;return t&&t.labels?t.labels[r]:""}function Cx(e){let{values:t}=this.levels,r=t[e];return r!==void 0&&this[jh](
r,this[ys])}function qx(e,t,r){return e===Mh.DESC?t<=r:t>=r}function Nx(e){return typeof e=="string"?qx.bind(null,e):e}function jx(e=null,t=!1){let r=e?Object.keys(e).reduce((s,o)=>(s[e[o]]=o,s),{}):null,
n=Object.assign(Object.create(Object.prototype,{Infinity:{value:"silent"}}),t?null:_s,r),i=Object.assign(Object.create(Object.prototype,{silent:{value:1/0}}),t?null:Pe,e);return{labels:n,values:i}}function Mx(e,t,r){
if(typeof e=="number"){if(![].concat(Object.keys(t||{}).map(s=>t[s]),r?[]:Object.keys(_s).map(s=>+s),1/0).includes(e))throw Error(`default level:${e} must be included in custom levels`);return}let n=Object.
assign(Object.create(Object.prototype,{silent:{value:1/0}}),r?null:Pe,t);if(!(e in n))throw Error(`default level:${e} must be included in custom levels`)}function Dx(e,t){let{labels:r,values:n}=e;for(let i in t){
if(i in n)throw Error("levels cannot be overridden");if(t[i]in r)throw Error("pre-existing level values cannot be used for new levels")}}function $x(e){if(typeof e!="function"&&!(typeof e=="string"&&Object.
values(Mh).includes(e)))throw new Error('Levels comparison should be one of "ASC", "DESC" or "function" type')}$h.exports={initialLsCache:Ax,genLsCache:Px,levelMethods:Dh,getLevel:Lx,setLevel:Ix,isLevelEnabled:Cx,
mappings:jx,assertNoLevelCollisions:Dx,assertDefaultLevelFound:Mx,genLevelComparison:Nx,assertLevelComparison:$x}});var vs=y((Yj,Bh)=>{"use strict";Bh.exports={version:"10.4.0"}});var Kh=y((Xj,Vh)=>{"use strict";var{EventEmitter:Bx}=D("node:events"),{lsCacheSym:Fx,levelValSym:Gx,setLevelSym:Es,getLevelSym:Fh,chindingsSym:on,mixinSym:zx,asJsonSym:zh,writeSym:Ux,mixinMergeStrategySym:Wx,
timeSym:Hx,timeSliceIndexSym:Vx,streamSym:Uh,serializersSym:st,formattersSym:Zt,errorKeySym:Kx,messageKeySym:Yx,useOnlyCustomLevelsSym:Jx,needsMetadataGsym:Xx,redactFmtSym:Qx,stringifySym:Zx,formatOptsSym:eO,
stringifiersSym:tO,msgPrefixSym:Ss,hooksSym:rO}=nt(),{getLevel:nO,setLevel:iO,isLevelEnabled:sO,mappings:oO,initialLsCache:aO,genLsCache:lO,assertNoLevelCollisions:cO}=bs(),{asChindings:xs,asJson:uO,buildFormatters:ws,
stringify:Gh,noop:Wh}=rn(),{version:hO}=vs(),fO=rs(),dO=class{},Hh={constructor:dO,child:pO,bindings:mO,setBindings:gO,flush:bO,isLevelEnabled:sO,version:hO,get level(){return this[Fh]()},set level(e){
this[Es](e)},get levelVal(){return this[Gx]},set levelVal(e){throw Error("levelVal is read-only")},get msgPrefix(){return this[Ss]},get[Symbol.toStringTag](){return"Pino"},[Fx]:aO,[Ux]:_O,[zh]:uO,[Fh]:nO,
[Es]:iO};Object.setPrototypeOf(Hh,Bx.prototype);Vh.exports=function(){return Object.create(Hh)};var sn=e=>e;function pO(e,t){if(!e)throw Error("missing bindings for child Pino");let r=this[st],n=this[Zt],
i=Object.create(this);if(t==null)return i[Zt].bindings!==sn&&(i[Zt]=ws(n.level,sn,n.log)),i[on]=xs(i,e),this.onChild!==Wh&&this.onChild(i),i;if(t.hasOwnProperty("serializers")===!0){i[st]=Object.create(
null);for(let c in r)i[st][c]=r[c];let a=Object.getOwnPropertySymbols(r);for(var s=0;s<a.length;s++){let c=a[s];i[st][c]=r[c]}for(let c in t.serializers)i[st][c]=t.serializers[c];let l=Object.getOwnPropertySymbols(
t.serializers);for(var o=0;o<l.length;o++){let c=l[o];i[st][c]=t.serializers[c]}}else i[st]=r;if(t.hasOwnProperty("formatters")){let{level:a,bindings:l,log:c}=t.formatters;i[Zt]=ws(a||n.level,l||sn,c||
n.log)}else i[Zt]=ws(n.level,sn,n.log);if(t.hasOwnProperty("customLevels")===!0&&(cO(this.levels,t.customLevels),i.levels=oO(t.customLevels,i[Jx]),lO(i)),typeof t.redact=="object"&&t.redact!==null||Array.
isArray(t.redact)){i.redact=t.redact;let a=fO(i.redact,Gh),l={stringify:a[Qx]};i[Zx]=Gh,i[tO]=a,i[eO]=l}if(typeof t.msgPrefix=="string"&&(i[Ss]=(this[Ss]||"")+t.msgPrefix),i[on]=xs(i,e),t.level!==void 0&&
t.level!==this.level||t.hasOwnProperty("customLevels")){let a=t.level||this.level;i[Es](a)}return this.onChild(i),i}function mO(){let t=`{${this[on].substr(1)}}`,r=JSON.parse(t);return delete r.pid,delete r.
hostname,r}function gO(e){let t=xs(this,e);this[on]=t}function yO(e,t){return Object.assign(t,e)}function _O(e,t,r){let n=this[Hx](),i=this[zx],s=this[Kx],o=this[Yx],a=this[Wx]||yO,l,c=this[rO].streamWrite;
e==null?l={}:e instanceof Error?(l={[s]:e},t===void 0&&(t=e.message)):(l=e,t===void 0&&e[o]===void 0&&e[s]&&(t=e[s].message)),i&&(l=a(l,i(l,r,this)));let u=this[zh](l,t,r,n),h=this[Uh];h[Xx]===!0&&(h.
lastLevel=r,h.lastObj=l,h.lastMsg=t,h.lastTime=n.slice(this[Vx]),h.lastLogger=this),h.write(c?c(u):u)}function bO(e){if(e!=null&&typeof e!="function")throw Error("callback must be a function");let t=this[Uh];
typeof t.flush=="function"?t.flush(e||Wh):e&&e()}});var Qh=y((As,Xh)=>{"use strict";var{hasOwnProperty:er}=Object.prototype,at=Ts();at.configure=Ts;at.stringify=at;at.default=at;As.stringify=at;As.configure=Ts;Xh.exports=at;var vO=/[\u0000-\u001f\u0022\u005c\ud800-\udfff]/;
function ze(e){return e.length<5e3&&!vO.test(e)?`"${e}"`:JSON.stringify(e)}function Os(e,t){if(e.length>200||t)return e.sort(t);for(let r=1;r<e.length;r++){let n=e[r],i=r;for(;i!==0&&e[i-1]>n;)e[i]=e[i-
1],i--;e[i]=n}return e}var wO=Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Object.getPrototypeOf(new Int8Array)),Symbol.toStringTag).get;function ks(e){return wO.call(e)!==void 0&&e.length!==
0}function Yh(e,t,r){e.length<r&&(r=e.length);let n=t===","?"":" ",i=`"0":${n}${e[0]}`;for(let s=1;s<r;s++)i+=`${t}"${s}":${n}${e[s]}`;return i}function EO(e){if(er.call(e,"circularValue")){let t=e.circularValue;
if(typeof t=="string")return`"${t}"`;if(t==null)return t;if(t===Error||t===TypeError)return{toString(){throw new TypeError("Converting circular structure to JSON")}};throw new TypeError('The "circular\
Value" argument must be of type string or the value null or undefined')}return'"[Circular]"'}function SO(e){let t;if(er.call(e,"deterministic")&&(t=e.deterministic,typeof t!="boolean"&&typeof t!="func\
tion"))throw new TypeError('The "deterministic" argument must be of type boolean or comparator function');return t===void 0?!0:t}function xO(e,t){let r;if(er.call(e,t)&&(r=e[t],typeof r!="boolean"))throw new TypeError(
`The "${t}" argument must be of type boolean`);return r===void 0?!0:r}function Jh(e,t){let r;if(er.call(e,t)){if(r=e[t],typeof r!="number")throw new TypeError(`The "${t}" argument must be of type numb\
er`);if(!Number.isInteger(r))throw new TypeError(`The "${t}" argument must be an integer`);if(r<1)throw new RangeError(`The "${t}" argument must be >= 1`)}return r===void 0?1/0:r}function ot(e){return e===
1?"1 item":`${e} items`}function OO(e){let t=new Set;for(let r of e)(typeof r=="string"||typeof r=="number")&&t.add(String(r));return t}function kO(e){if(er.call(e,"strict")){let t=e.strict;if(typeof t!=
"boolean")throw new TypeError('The "strict" argument must be of type boolean');if(t)return r=>{let n=`Object can not safely be stringified. Received type ${typeof r}`;throw typeof r!="function"&&(n+=`\
 (${r.toString()})`),new Error(n)}}}function Ts(e){e={...e};let t=kO(e);t&&(e.bigint===void 0&&(e.bigint=!1),"circularValue"in e||(e.circularValue=Error));let r=EO(e),n=xO(e,"bigint"),i=SO(e),s=typeof i==
"function"?i:void 0,o=Jh(e,"maximumDepth"),a=Jh(e,"maximumBreadth");function l(p,f,g,_,b,v){let O=f[p];switch(typeof O=="object"&&O!==null&&typeof O.toJSON=="function"&&(O=O.toJSON(p)),O=_.call(f,p,O),
typeof O){case"string":return ze(O);case"object":{if(O===null)return"null";if(g.indexOf(O)!==-1)return r;let T="",P=",",I=v;if(Array.isArray(O)){if(O.length===0)return"[]";if(o<g.length+1)return'"[Arr\
ay]"';g.push(O),b!==""&&(v+=b,T+=`
${v}`,P=`,
${v}`);let G=Math.min(O.length,a),k=0;for(;k<G-1;k++){let $=l(String(k),O,g,_,b,v);T+=$!==void 0?$:"null",T+=P}let B=l(String(k),O,g,_,b,v);if(T+=B!==void 0?B:"null",O.length-1>a){let $=O.length-a-1;T+=
`${P}"... ${ot($)} not stringified"`}return b!==""&&(T+=`
${I}`),g.pop(),`[${T}]`}let L=Object.keys(O),N=L.length;if(N===0)return"{}";if(o<g.length+1)return'"[Object]"';let C="",q="";b!==""&&(v+=b,P=`,
${v}`,C=" ");let W=Math.min(N,a);i&&!ks(O)&&(L=Os(L,s)),g.push(O);for(let G=0;G<W;G++){let k=L[G],B=l(k,O,g,_,b,v);B!==void 0&&(T+=`${q}${ze(k)}:${C}${B}`,q=P)}if(N>a){let G=N-a;T+=`${q}"...":${C}"${ot(
G)} not stringified"`,q=P}return b!==""&&q.length>1&&(T=`
${v}${T}
${I}`),g.pop(),`{${T}}`}case"number":return isFinite(O)?String(O):t?t(O):"null";case"boolean":return O===!0?"true":"false";case"undefined":return;case"bigint":if(n)return String(O);default:return t?t(
O):void 0}}function c(p,f,g,_,b,v){switch(typeof f=="object"&&f!==null&&typeof f.toJSON=="function"&&(f=f.toJSON(p)),typeof f){case"string":return ze(f);case"object":{if(f===null)return"null";if(g.indexOf(
f)!==-1)return r;let O=v,T="",P=",";if(Array.isArray(f)){if(f.length===0)return"[]";if(o<g.length+1)return'"[Array]"';g.push(f),b!==""&&(v+=b,T+=`
${v}`,P=`,
${v}`);let N=Math.min(f.length,a),C=0;for(;C<N-1;C++){let W=c(String(C),f[C],g,_,b,v);T+=W!==void 0?W:"null",T+=P}let q=c(String(C),f[C],g,_,b,v);if(T+=q!==void 0?q:"null",f.length-1>a){let W=f.length-
a-1;T+=`${P}"... ${ot(W)} not stringified"`}return b!==""&&(T+=`
${O}`),g.pop(),`[${T}]`}g.push(f);let I="";b!==""&&(v+=b,P=`,
${v}`,I=" ");let L="";for(let N of _){let C=c(N,f[N],g,_,b,v);C!==void 0&&(T+=`${L}${ze(N)}:${I}${C}`,L=P)}return b!==""&&L.length>1&&(T=`
${v}${T}
${O}`),g.pop(),`{${T}}`}case"number":return isFinite(f)?String(f):t?t(f):"null";case"boolean":return f===!0?"true":"false";case"undefined":return;case"bigint":if(n)return String(f);default:return t?t(
f):void 0}}function u(p,f,g,_,b){switch(typeof f){case"string":return ze(f);case"object":{if(f===null)return"null";if(typeof f.toJSON=="function"){if(f=f.toJSON(p),typeof f!="object")return u(p,f,g,_,
b);if(f===null)return"null"}if(g.indexOf(f)!==-1)return r;let v=b;if(Array.isArray(f)){if(f.length===0)return"[]";if(o<g.length+1)return'"[Array]"';g.push(f),b+=_;let C=`
${b}`,q=`,
${b}`,W=Math.min(f.length,a),G=0;for(;G<W-1;G++){let B=u(String(G),f[G],g,_,b);C+=B!==void 0?B:"null",C+=q}let k=u(String(G),f[G],g,_,b);if(C+=k!==void 0?k:"null",f.length-1>a){let B=f.length-a-1;C+=`${q}\
"... ${ot(B)} not stringified"`}return C+=`
${v}`,g.pop(),`[${C}]`}let O=Object.keys(f),T=O.length;if(T===0)return"{}";if(o<g.length+1)return'"[Object]"';b+=_;let P=`,
${b}`,I="",L="",N=Math.min(T,a);ks(f)&&(I+=Yh(f,P,a),O=O.slice(f.length),N-=f.length,L=P),i&&(O=Os(O,s)),g.push(f);for(let C=0;C<N;C++){let q=O[C],W=u(q,f[q],g,_,b);W!==void 0&&(I+=`${L}${ze(q)}: ${W}`,
L=P)}if(T>a){let C=T-a;I+=`${L}"...": "${ot(C)} not stringified"`,L=P}return L!==""&&(I=`
${b}${I}
${v}`),g.pop(),`{${I}}`}case"number":return isFinite(f)?String(f):t?t(f):"null";case"boolean":return f===!0?"true":"false";case"undefined":return;case"bigint":if(n)return String(f);default:return t?t(
f):void 0}}function h(p,f,g){switch(typeof f){case"string":return ze(f);case"object":{if(f===null)return"null";if(typeof f.toJSON=="function"){if(f=f.toJSON(p),typeof f!="object")return h(p,f,g);if(f===
null)return"null"}if(g.indexOf(f)!==-1)return r;let _="",b=f.length!==void 0;if(b&&Array.isArray(f)){if(f.length===0)return"[]";if(o<g.length+1)return'"[Array]"';g.push(f);let I=Math.min(f.length,a),L=0;
for(;L<I-1;L++){let C=h(String(L),f[L],g);_+=C!==void 0?C:"null",_+=","}let N=h(String(L),f[L],g);if(_+=N!==void 0?N:"null",f.length-1>a){let C=f.length-a-1;_+=`,"... ${ot(C)} not stringified"`}return g.
pop(),`[${_}]`}let v=Object.keys(f),O=v.length;if(O===0)return"{}";if(o<g.length+1)return'"[Object]"';let T="",P=Math.min(O,a);b&&ks(f)&&(_+=Yh(f,",",a),v=v.slice(f.length),P-=f.length,T=","),i&&(v=Os(
v,s)),g.push(f);for(let I=0;I<P;I++){let L=v[I],N=h(L,f[L],g);N!==void 0&&(_+=`${T}${ze(L)}:${N}`,T=",")}if(O>a){let I=O-a;_+=`${T}"...":"${ot(I)} not stringified"`}return g.pop(),`{${_}}`}case"number":
return isFinite(f)?String(f):t?t(f):"null";case"boolean":return f===!0?"true":"false";case"undefined":return;case"bigint":if(n)return String(f);default:return t?t(f):void 0}}function m(p,f,g){if(arguments.
length>1){let _="";if(typeof g=="number"?_=" ".repeat(Math.min(g,10)):typeof g=="string"&&(_=g.slice(0,10)),f!=null){if(typeof f=="function")return l("",{"":p},[],f,_,"");if(Array.isArray(f))return c(
"",p,[],OO(f),_,"")}if(_.length!==0)return u("",p,[],_,"")}return h("",p,[])}return m}});var rf=y((Qj,tf)=>{"use strict";var Ps=Symbol.for("pino.metadata"),{DEFAULT_LEVELS:ef}=nn(),TO=ef.info;function AO(e,t){e=e||[],t=t||{dedupe:!1};let r=Object.create(ef);r.silent=1/0,t.levels&&typeof t.
levels=="object"&&Object.keys(t.levels).forEach(h=>{r[h]=t.levels[h]});let n={write:i,add:a,remove:l,emit:s,flushSync:o,end:c,minLevel:0,lastId:0,streams:[],clone:u,[Ps]:!0,streamLevels:r};return Array.
isArray(e)?e.forEach(a,n):a.call(n,e),e=null,n;function i(h){let m,p=typeof this.lastLevel=="string"?(this.streamLevels||r)[this.lastLevel]:this.lastLevel,{streams:f}=this,g=0,_;for(let b=PO(f.length,
t.dedupe);IO(b,f.length,t.dedupe);b=RO(b,t.dedupe))if(m=f[b],m.level<=p){if(g!==0&&g!==m.level)break;if(_=m.stream,_[Ps]){let{lastTime:v,lastMsg:O,lastObj:T,lastLogger:P}=this;_.lastLevel=p,_.lastTime=
v,_.lastMsg=O,_.lastObj=T,_.lastLogger=P}_.write(h),t.dedupe&&(g=m.level)}else if(!t.dedupe)break}function s(...h){for(let{stream:m}of this.streams)typeof m.emit=="function"&&m.emit(...h)}function o(){
for(let{stream:h}of this.streams)typeof h.flushSync=="function"&&h.flushSync()}function a(h){if(!h)return this;let m=typeof h.write=="function"||h.stream,p=h.write?h:h.stream;if(!m)throw Error("stream\
 object needs to implement either StreamEntry or DestinationStream interface");let{streams:f,streamLevels:g}=this,_;typeof h.levelVal=="number"?_=h.levelVal:typeof h.level=="string"?_=g[h.level]:typeof h.
level=="number"?_=h.level:_=TO;let b={stream:p,level:_,levelVal:void 0,id:++n.lastId};return f.unshift(b),f.sort(Zh),this.minLevel=f[0].level,this}function l(h){let{streams:m}=this,p=m.findIndex(f=>f.
id===h);return p>=0&&(m.splice(p,1),m.sort(Zh),this.minLevel=m.length>0?m[0].level:-1),this}function c(){for(let{stream:h}of this.streams)typeof h.flushSync=="function"&&h.flushSync(),h.end()}function u(h){
let m=new Array(this.streams.length);for(let p=0;p<m.length;p++)m[p]={level:h,stream:this.streams[p].stream};return{write:i,add:a,remove:l,emit:s,flushSync:o,end:c,minLevel:h,streams:m,clone:u,[Ps]:!0,
streamLevels:r}}}function Zh(e,t){return e.level-t.level}function PO(e,t){return t?e-1:0}function RO(e,t){return t?e-1:e+1}function IO(e,t,r){return r?e>=0:e<t}tf.exports=AO});var Cs=y((Zj,ge)=>{"use strict";var LO=D("node:os"),hf=zr(),CO=Zi(),qO=rs(),ff=Bu(),NO=Kh(),df=nt(),{configure:jO}=Qh(),{assertDefaultLevelFound:MO,mappings:pf,genLsCache:DO,genLevelComparison:$O,assertLevelComparison:BO}=bs(),
{DEFAULT_LEVELS:mf,SORTING_ORDER:FO}=nn(),{createArgsNormalizer:GO,asChindings:zO,buildSafeSonicBoom:nf,buildFormatters:UO,stringify:Rs,normalizeDestFileDescriptor:sf,noop:WO}=rn(),{version:HO}=vs(),{
chindingsSym:of,redactFmtSym:VO,serializersSym:af,timeSym:KO,timeSliceIndexSym:YO,streamSym:JO,stringifySym:lf,stringifySafeSym:Is,stringifiersSym:cf,setLevelSym:XO,endSym:QO,formatOptsSym:ZO,messageKeySym:ek,
errorKeySym:tk,nestedKeySym:rk,mixinSym:nk,levelCompSym:ik,useOnlyCustomLevelsSym:sk,formattersSym:uf,hooksSym:ok,nestedKeyStrSym:ak,mixinMergeStrategySym:lk,msgPrefixSym:ck,transportUsesMultistreamSym:uk}=df,
{epochTime:gf,nullTime:hk}=ff,{pid:fk}=process,dk=LO.hostname(),pk=hf.err,mk={level:"info",levelComparison:FO.ASC,levels:mf,messageKey:"msg",errorKey:"err",nestedKey:null,enabled:!0,base:{pid:fk,hostname:dk},
serializers:Object.assign(Object.create(null),{err:pk}),formatters:Object.assign(Object.create(null),{bindings(e){return e},level(e,t){return{level:t}}}),hooks:{logMethod:void 0,streamWrite:void 0},timestamp:gf,
name:void 0,redact:null,customLevels:null,useOnlyCustomLevels:!1,depthLimit:5,edgeLimit:100},gk=GO(mk),yk=Object.assign(Object.create(null),hf);function Ls(...e){let t={},{opts:r,stream:n}=gk(t,CO(),...e);
r.level&&typeof r.level=="string"&&mf[r.level.toLowerCase()]!==void 0&&(r.level=r.level.toLowerCase());let{redact:i,crlf:s,serializers:o,timestamp:a,messageKey:l,errorKey:c,nestedKey:u,base:h,name:m,level:p,
customLevels:f,levelComparison:g,mixin:_,mixinMergeStrategy:b,useOnlyCustomLevels:v,formatters:O,hooks:T,depthLimit:P,edgeLimit:I,onChild:L,msgPrefix:N}=r,C=jO({maximumDepth:P,maximumBreadth:I}),q=UO(
O.level,O.bindings,O.log),W=Rs.bind({[Is]:C}),G=i?Object.assign(Object.create(null),qO(i,W)):Object.create(null),k=i?{stringify:G[VO]}:{stringify:W},B="}"+(s?`\r
`:`
`),$=zO.bind(null,{[of]:"",[af]:o,[cf]:G,[lf]:Rs,[Is]:C,[uf]:q}),te="";h!==null&&(m===void 0?te=$(h):te=$(Object.assign({},h,{name:m})));let ae=a instanceof Function?a:a?gf:hk,le=ae().indexOf(":")+1;if(v&&
!f)throw Error("customLevels is required if useOnlyCustomLevels is set true");if(_&&typeof _!="function")throw Error(`Unknown mixin type "${typeof _}" - expected "function"`);if(N&&typeof N!="string")
throw Error(`Unknown msgPrefix type "${typeof N}" - expected "string"`);MO(p,f,v);let ne=pf(f,v);if(n&&n[uk]===!0){let re=typeof p=="string"?p:void 0;(!re||ne[re]===void 0)&&(re=Object.keys(ne)[0]);let Oe=ne[re],
he=!1;try{let ke=O.level(re,Oe);he=ke&&typeof ke=="object"&&ke.level===Oe}catch{he=!1}he||process.emitWarning('custom formatters.level detected with multiple transport targets/pipelines; ensure logs i\
nclude a numeric "level" field or they may be dropped',{code:"PINO_TRANSPORT_MULTI_TARGETS_LEVEL_FORMATTER"})}typeof n.emit=="function"&&n.emit("message",{code:"PINO_CONFIG",config:{levels:ne,messageKey:l,
errorKey:c}}),BO(g);let xe=$O(g);return Object.assign(t,{levels:ne,[ik]:xe,[sk]:v,[JO]:n,[KO]:ae,[YO]:le,[lf]:Rs,[Is]:C,[cf]:G,[QO]:B,[ZO]:k,[ek]:l,[tk]:c,[rk]:u,[ak]:u?`,${JSON.stringify(u)}:{`:"",[af]:o,
[nk]:_,[lk]:b,[of]:te,[uf]:q,[ok]:T,silent:WO,onChild:L,[ck]:N}),Object.setPrototypeOf(t,NO()),DO(t),t[XO](p),t}ge.exports=Ls;ge.exports.destination=(e=process.stdout.fd)=>typeof e=="object"?(e.dest=sf(
e.dest||process.stdout.fd),nf(e)):nf({dest:sf(e),minLength:0});ge.exports.transport=ps();ge.exports.multistream=rf();ge.exports.levels=pf();ge.exports.stdSerializers=yk;ge.exports.stdTimeFunctions=Object.
assign({},ff);ge.exports.symbols=df;ge.exports.version=HO;ge.exports.default=Ls;ge.exports.pino=Ls});var js=y(F=>{"use strict";Object.defineProperty(F,"__esModule",{value:!0});var $k=D("tty");function Bk(e){if(e&&e.__esModule)return e;var t=Object.create(null);return e&&Object.keys(e).forEach(function(r){
if(r!=="default"){var n=Object.getOwnPropertyDescriptor(e,r);Object.defineProperty(t,r,n.get?n:{enumerable:!0,get:function(){return e[r]}})}}),t.default=e,Object.freeze(t)}var Ns=Bk($k),{env:Ue={},argv:Sf=[],
platform:Fk=""}=typeof process>"u"?{}:process,Gk="NO_COLOR"in Ue||Sf.includes("--no-color"),zk="FORCE_COLOR"in Ue||Sf.includes("--color"),Uk=Fk==="win32",xf=Ue.TERM==="dumb",Wk=Ns&&Ns.isatty&&Ns.isatty(
1)&&Ue.TERM&&!xf,Hk="CI"in Ue&&("GITHUB_ACTIONS"in Ue||"GITLAB_CI"in Ue||"CIRCLECI"in Ue),Of=!Gk&&(zk||Uk&&!xf||Wk||Hk),kf=(e,t,r,n,i=t.substring(0,e)+n,s=t.substring(e+r.length),o=s.indexOf(r))=>i+(o<
0?s:kf(o,s,r,n)),Vk=(e,t,r,n,i)=>e<0?r+t+n:r+kf(e,t,n,i)+n,Kk=(e,t,r=e,n=e.length+1)=>i=>i||!(i===""||i===void 0)?Vk((""+i).indexOf(t,n),i,e,t,r):"",z=(e,t,r)=>Kk(`\x1B[${e}m`,`\x1B[${t}m`,r),Ef={reset:z(
0,0),bold:z(1,22,"\x1B[22m\x1B[1m"),dim:z(2,22,"\x1B[22m\x1B[2m"),italic:z(3,23),underline:z(4,24),inverse:z(7,27),hidden:z(8,28),strikethrough:z(9,29),black:z(30,39),red:z(31,39),green:z(32,39),yellow:z(
33,39),blue:z(34,39),magenta:z(35,39),cyan:z(36,39),white:z(37,39),gray:z(90,39),bgBlack:z(40,49),bgRed:z(41,49),bgGreen:z(42,49),bgYellow:z(43,49),bgBlue:z(44,49),bgMagenta:z(45,49),bgCyan:z(46,49),bgWhite:z(
47,49),blackBright:z(90,39),redBright:z(91,39),greenBright:z(92,39),yellowBright:z(93,39),blueBright:z(94,39),magentaBright:z(95,39),cyanBright:z(96,39),whiteBright:z(97,39),bgBlackBright:z(100,49),bgRedBright:z(
101,49),bgGreenBright:z(102,49),bgYellowBright:z(103,49),bgBlueBright:z(104,49),bgMagentaBright:z(105,49),bgCyanBright:z(106,49),bgWhiteBright:z(107,49)},Tf=({useColor:e=Of}={})=>e?Ef:Object.keys(Ef).
reduce((t,r)=>({...t,[r]:String}),{}),{reset:Yk,bold:Jk,dim:Xk,italic:Qk,underline:Zk,inverse:eT,hidden:tT,strikethrough:rT,black:nT,red:iT,green:sT,yellow:oT,blue:aT,magenta:lT,cyan:cT,white:uT,gray:hT,
bgBlack:fT,bgRed:dT,bgGreen:pT,bgYellow:mT,bgBlue:gT,bgMagenta:yT,bgCyan:_T,bgWhite:bT,blackBright:vT,redBright:wT,greenBright:ET,yellowBright:ST,blueBright:xT,magentaBright:OT,cyanBright:kT,whiteBright:TT,
bgBlackBright:AT,bgRedBright:PT,bgGreenBright:RT,bgYellowBright:IT,bgBlueBright:LT,bgMagentaBright:CT,bgCyanBright:qT,bgWhiteBright:NT}=Tf();F.bgBlack=fT;F.bgBlackBright=AT;F.bgBlue=gT;F.bgBlueBright=
LT;F.bgCyan=_T;F.bgCyanBright=qT;F.bgGreen=pT;F.bgGreenBright=RT;F.bgMagenta=yT;F.bgMagentaBright=CT;F.bgRed=dT;F.bgRedBright=PT;F.bgWhite=bT;F.bgWhiteBright=NT;F.bgYellow=mT;F.bgYellowBright=IT;F.black=
nT;F.blackBright=vT;F.blue=aT;F.blueBright=xT;F.bold=Jk;F.createColors=Tf;F.cyan=cT;F.cyanBright=kT;F.dim=Xk;F.gray=hT;F.green=sT;F.greenBright=ET;F.hidden=tT;F.inverse=eT;F.isColorSupported=Of;F.italic=
Qk;F.magenta=lT;F.magentaBright=OT;F.red=iT;F.redBright=wT;F.reset=Yk;F.strikethrough=rT;F.underline=Zk;F.white=uT;F.whiteBright=TT;F.yellow=oT;F.yellowBright=ST});var Rf=y((aM,Pf)=>{Pf.exports=Af;function Af(e,t){if(e&&t)return Af(e)(t);if(typeof e!="function")throw new TypeError("need wrapper function");return Object.keys(e).forEach(function(n){r[n]=e[n]}),r;function r(){
for(var n=new Array(arguments.length),i=0;i<n.length;i++)n[i]=arguments[i];var s=e.apply(this,n),o=n[n.length-1];return typeof s=="function"&&s!==o&&Object.keys(o).forEach(function(a){s[a]=o[a]}),s}}});var Ds=y((lM,Ms)=>{var If=Rf();Ms.exports=If(an);Ms.exports.strict=If(Lf);an.proto=an(function(){Object.defineProperty(Function.prototype,"once",{value:function(){return an(this)},configurable:!0}),Object.
defineProperty(Function.prototype,"onceStrict",{value:function(){return Lf(this)},configurable:!0})});function an(e){var t=function(){return t.called?t.value:(t.called=!0,t.value=e.apply(this,arguments))};
return t.called=!1,t}function Lf(e){var t=function(){if(t.called)throw new Error(t.onceError);return t.called=!0,t.value=e.apply(this,arguments)},r=e.name||"Function wrapped with `once`";return t.onceError=
r+" shouldn't be called more than once",t.called=!1,t}});var Nf=y((cM,qf)=>{var jT=Ds(),MT=function(){},DT=global.Bare?queueMicrotask:process.nextTick.bind(process),$T=function(e){return e.setHeader&&typeof e.abort=="function"},BT=function(e){return e.stdio&&
Array.isArray(e.stdio)&&e.stdio.length===3},Cf=function(e,t,r){if(typeof t=="function")return Cf(e,null,t);t||(t={}),r=jT(r||MT);var n=e._writableState,i=e._readableState,s=t.readable||t.readable!==!1&&
e.readable,o=t.writable||t.writable!==!1&&e.writable,a=!1,l=function(){e.writable||c()},c=function(){o=!1,s||r.call(e)},u=function(){s=!1,o||r.call(e)},h=function(_){r.call(e,_?new Error("exited with \
error code: "+_):null)},m=function(_){r.call(e,_)},p=function(){DT(f)},f=function(){if(!a){if(s&&!(i&&i.ended&&!i.destroyed))return r.call(e,new Error("premature close"));if(o&&!(n&&n.ended&&!n.destroyed))
return r.call(e,new Error("premature close"))}},g=function(){e.req.on("finish",c)};return $T(e)?(e.on("complete",c),e.on("abort",p),e.req?g():e.on("request",g)):o&&!n&&(e.on("end",l),e.on("close",l)),
BT(e)&&e.on("exit",h),e.on("end",u),e.on("finish",c),t.error!==!1&&e.on("error",m),e.on("close",p),function(){a=!0,e.removeListener("complete",c),e.removeListener("abort",p),e.removeListener("request",
g),e.req&&e.req.removeListener("finish",c),e.removeListener("end",l),e.removeListener("close",l),e.removeListener("finish",c),e.removeListener("exit",h),e.removeListener("end",u),e.removeListener("err\
or",m),e.removeListener("close",p)}};qf.exports=Cf});var Df=y((uM,Mf)=>{var FT=Ds(),GT=Nf(),ln;try{ln=D("fs")}catch{}var tr=function(){},zT=typeof process>"u"?!1:/^v?\.0/.test(process.version),cn=function(e){return typeof e=="function"},UT=function(e){return!zT||
!ln?!1:(e instanceof(ln.ReadStream||tr)||e instanceof(ln.WriteStream||tr))&&cn(e.close)},WT=function(e){return e.setHeader&&cn(e.abort)},HT=function(e,t,r,n){n=FT(n);var i=!1;e.on("close",function(){i=
!0}),GT(e,{readable:t,writable:r},function(o){if(o)return n(o);i=!0,n()});var s=!1;return function(o){if(!i&&!s){if(s=!0,UT(e))return e.close(tr);if(WT(e))return e.abort();if(cn(e.destroy))return e.destroy();
n(o||new Error("stream was destroyed"))}}},jf=function(e){e()},VT=function(e,t){return e.pipe(t)},KT=function(){var e=Array.prototype.slice.call(arguments),t=cn(e[e.length-1]||tr)&&e.pop()||tr;if(Array.
isArray(e[0])&&(e=e[0]),e.length<2)throw new Error("pump requires two streams per minimum");var r,n=e.map(function(i,s){var o=s<e.length-1,a=s>0;return HT(i,o,a,function(l){r||(r=l),l&&n.forEach(jf),!o&&
(n.forEach(jf),t(r))})});return e.reduce(VT)};Mf.exports=KT});var Gf=y((hM,Ff)=>{"use strict";var{Transform:YT}=D("stream"),{StringDecoder:JT}=D("string_decoder"),We=Symbol("last"),un=Symbol("decoder");function XT(e,t,r){let n;if(this.overflow){if(n=this[un].write(
e).split(this.matcher),n.length===1)return r();n.shift(),this.overflow=!1}else this[We]+=this[un].write(e),n=this[We].split(this.matcher);this[We]=n.pop();for(let i=0;i<n.length;i++)try{Bf(this,this.mapper(
n[i]))}catch(s){return r(s)}if(this.overflow=this[We].length>this.maxLength,this.overflow&&!this.skipOverflow){r(new Error("maximum buffer reached"));return}r()}function QT(e){if(this[We]+=this[un].end(),
this[We])try{Bf(this,this.mapper(this[We]))}catch(t){return e(t)}e()}function Bf(e,t){t!==void 0&&e.push(t)}function $f(e){return e}function ZT(e,t,r){switch(e=e||/\r?\n/,t=t||$f,r=r||{},arguments.length){case 1:
typeof e=="function"?(t=e,e=/\r?\n/):typeof e=="object"&&!(e instanceof RegExp)&&!e[Symbol.split]&&(r=e,e=/\r?\n/);break;case 2:typeof e=="function"?(r=t,t=e,e=/\r?\n/):typeof t=="object"&&(r=t,t=$f)}
r=Object.assign({},r),r.autoDestroy=!0,r.transform=XT,r.flush=QT,r.readableObjectMode=!0;let n=new YT(r);return n[We]="",n[un]=new JT("utf8"),n.matcher=e,n.mapper=t,n.maxLength=r.maxLength,n.skipOverflow=
r.skipOverflow||!1,n.overflow=!1,n._destroy=function(i,s){this._writableState.errorEmitted=!1,s(i)},n}Ff.exports=ZT});var Vf=y((fM,Hf)=>{"use strict";var zf=Symbol.for("pino.metadata"),e1=Gf(),{Duplex:t1}=D("stream"),{parentPort:Uf,workerData:Wf}=D("worker_threads");function r1(){let e,t,r=new Promise((n,i)=>{e=n,t=i});
return r.resolve=e,r.reject=t,r}Hf.exports=function(t,r={}){let n=r.expectPinoConfig===!0&&Wf?.workerData?.pinoWillSendConfig===!0,i=r.parse==="lines",s=typeof r.parseLine=="function"?r.parseLine:JSON.
parse,o=r.close||n1,a=e1(function(c){let u;try{u=s(c)}catch(h){this.emit("unknown",c,h);return}if(u===null){this.emit("unknown",c,"Null value ignored");return}return typeof u!="object"&&(u={data:u,time:Date.
now()}),a[zf]&&(a.lastTime=u.time,a.lastLevel=u.level,a.lastObj=u),i?c:u},{autoDestroy:!0});if(a._destroy=function(c,u){let h=o(c,u);h&&typeof h.then=="function"&&h.then(u,u)},r.expectPinoConfig===!0&&
Wf?.workerData?.pinoWillSendConfig!==!0&&setImmediate(()=>{a.emit("error",new Error("This transport is not compatible with the current version of pino. Please upgrade pino to the latest version."))}),
r.metadata!==!1&&(a[zf]=!0,a.lastTime=0,a.lastLevel=0,a.lastObj=null),n){let c={},u=r1();return Uf.on("message",function h(m){m.code==="PINO_CONFIG"&&(c=m.config,u.resolve(),Uf.off("message",h))}),Object.
defineProperties(a,{levels:{get(){return c.levels}},messageKey:{get(){return c.messageKey}},errorKey:{get(){return c.errorKey}}}),u.then(l)}return l();function l(){let c=t(a);if(c&&typeof c.catch=="fu\
nction")c.catch(u=>{a.destroy(u)}),c=null;else if(r.enablePipelining&&c)return t1.from({writable:a,readable:c});return a}};function n1(e,t){process.nextTick(t,e)}});var Me=y((dM,Kf)=>{"use strict";Kf.exports={DATE_FORMAT:"yyyy-mm-dd HH:MM:ss.l o",DATE_FORMAT_SIMPLE:"HH:MM:ss.l",ERROR_LIKE_KEYS:["err","error"],MESSAGE_KEY:"msg",LEVEL_KEY:"level",LEVEL_LABEL:"level\
Label",TIMESTAMP_KEY:"time",LEVELS:{default:"USERLVL",60:"FATAL",50:"ERROR",40:"WARN",30:"INFO",20:"DEBUG",10:"TRACE"},LEVEL_NAMES:{fatal:60,error:50,warn:40,info:30,debug:20,trace:10},LOGGER_KEYS:["p\
id","hostname","name","level","time","timestamp","caller"]}});var hn=y((pM,Xf)=>{"use strict";Xf.exports=i1;var{LEVELS:Yf,LEVEL_NAMES:Jf}=Me();function i1(e,t,r){let n=e?t||Yf:Object.assign({},Yf,t),i=e?r||Jf:Object.assign({},Jf,r);return function(s){let o="defa\
ult";return Number.isInteger(+s)?o=Object.prototype.hasOwnProperty.call(n,s)?s:o:o=Object.prototype.hasOwnProperty.call(i,s.toLowerCase())?i[s.toLowerCase()]:o,[n[o],o]}}});var Gs=y((mM,td)=>{"use strict";var Re=e=>e,fn={default:Re,60:Re,50:Re,40:Re,30:Re,20:Re,10:Re,message:Re,greyMessage:Re,property:Re},{createColors:Qf}=js(),s1=hn(),nr=Qf({useColor:!0}),{white:$s,bgRed:o1,
red:a1,yellow:l1,green:c1,blue:u1,gray:Bs,cyan:Zf,magenta:ed}=nr,rr={default:$s,60:o1,50:a1,40:l1,30:c1,20:u1,10:Bs,message:Zf,greyMessage:Bs,property:ed};function h1(e){return e.reduce(function(t,[r,
n]){return t[r]=typeof nr[n]=="function"?nr[n]:$s,t},{default:$s,message:Zf,greyMessage:Bs,property:ed})}function Fs(e){return function(t,r,{customLevels:n,customLevelNames:i}={}){let[s,o]=s1(e,n,i)(t);
return Object.prototype.hasOwnProperty.call(r,o)?r[o](s):r.default(s)}}function f1(e){let t=Fs(e),r=function(n,i){return t(n,fn,i)};return r.message=fn.message,r.greyMessage=fn.greyMessage,r.property=
fn.property,r.colors=Qf({useColor:!1}),r}function d1(e){let t=Fs(e),r=function(n,i){return t(n,rr,i)};return r.message=rr.message,r.property=rr.property,r.greyMessage=rr.greyMessage,r.colors=nr,r}function p1(e,t){
let r=h1(e),n=t?r:Object.assign({},rr,r),i=Fs(t),s=function(o,a){return i(o,n,a)};return s.colors=nr,s.message=s.message||n.message,s.property=s.property||n.property,s.greyMessage=s.greyMessage||n.greyMessage,
s}td.exports=function(t=!1,r,n){return t&&r!==void 0?p1(r,n):t?d1(n):f1(n)}});var dd=y((gM,fd)=>{"use strict";var Y=D("node:fs"),m1=D("node:events"),g1=D("node:util").inherits,rd=D("node:path"),y1=D("node:assert"),Us=Hr(),dn=100,pn=Buffer.allocUnsafe(0),_1=16*1024,nd="buffer",id="\
utf8",lt=Symbol("kFlush"),b1=0,Ws=1,v1=2,Hs=3;function w1(e){switch(e?.code){case"EBADF":case"EINVAL":case"ENOTSUP":case"EOPNOTSUPP":case"EROFS":return!0;default:return!1}}var[E1,S1]=(process.versions.
node||"0.0").split(".").map(Number),x1=E1>=22&&S1>=7;function od(e,t){t._opening=!0,t._writing=!0,t._asyncDrainScheduled=!1;function r(s,o){if(s){t._reopening=!1,t._writing=!1,t._opening=!1,t.sync?process.
nextTick(()=>{t.listenerCount("error")>0&&t.emit("error",s)}):t.emit("error",s);return}let a=t._reopening;t.fd=o,t.file=e,t._reopening=!1,t._opening=!1,t._writing=!1,t.sync?process.nextTick(()=>t.emit(
"ready")):t.emit("ready"),!t.destroyed&&(!t._writing&&(t._len>t.minLength||t._flushPending)?t._actualWrite():a&&!t._writing&&process.nextTick(mn,t))}let n=t.append?"a":"w",i=t.mode;if(t.sync)try{t.mkdir&&
Y.mkdirSync(rd.dirname(e),{recursive:!0});let s=Y.openSync(e,n,i);r(null,s)}catch(s){throw r(s),s}else t.mkdir?Y.mkdir(rd.dirname(e),{recursive:!0},s=>{if(s)return r(s);Y.open(e,n,i,r)}):Y.open(e,n,i,
r)}function ve(e){if(!(this instanceof ve))return new ve(e);let{fd:t,dest:r,minLength:n,maxLength:i,maxWrite:s,periodicFlush:o,sync:a,append:l=!0,mkdir:c,retryEAGAIN:u,maxWriteRetries:h,fsync:m,contentMode:p,
mode:f}=e||{};t=t||r,this._len=0,this.fd=-1,this._bufs=[],this._lens=[],this._writing=!1,this._ending=!1,this._reopening=!1,this._asyncDrainScheduled=!1,this._flushPending=0,this._flushInProgress=0,this.
_emittingFlush=!1,this._emittingWrite=!1,this._retryTimer=null,this._hwm=Math.max(n||0,16387),this.file=null,this.destroyed=!1,this.minLength=n||0,this.maxLength=i||0,this.maxWrite=s||_1,this._periodicFlush=
o||0,this._periodicFlushTimer=void 0,this.sync=a||!1,this.writable=!0,this._fsync=m||!1,this.append=l||!1,this.mode=f,this.retryEAGAIN=u||(()=>!0),this.maxWriteRetries=h||0,this._writeRetries=0,this.mkdir=
c||!1;let g,_;if(p===nd)this._writingBuf=pn,this.write=k1,this.flush=A1,this.flushSync=R1,this._actualWrite=L1,g=()=>Y.writeSync(this.fd,this._writingBuf),_=()=>Y.write(this.fd,this._writingBuf,this.release);else if(p===
void 0||p===id)this._writingBuf="",this.write=O1,this.flush=T1,this.flushSync=P1,this._actualWrite=I1,g=()=>Buffer.isBuffer(this._writingBuf)?Y.writeSync(this.fd,this._writingBuf):Y.writeSync(this.fd,
this._writingBuf,"utf8"),_=()=>Buffer.isBuffer(this._writingBuf)?Y.write(this.fd,this._writingBuf,this.release):Y.write(this.fd,this._writingBuf,"utf8",this.release);else throw new Error(`SonicBoom su\
pports "${id}" and "${nd}", but passed ${p}`);if(typeof t=="number")this.fd=t,process.nextTick(()=>this.emit("ready"));else if(typeof t=="string")od(t,this);else throw new Error("SonicBoom supports on\
ly file descriptors and files");if(this.minLength>=this.maxWrite)throw new Error(`minLength should be smaller than maxWrite (${this.maxWrite})`);this.release=(b,v)=>{if(b){let P=b.code==="EAGAIN"||b.code===
"EBUSY";P&&this._writeRetries++;let I=this.maxWriteRetries>0&&this._writeRetries>this.maxWriteRetries;if(P&&!I&&this.retryEAGAIN(b,this._writingBuf.length,this._len-this._writingBuf.length))if(this.sync)
try{Us(dn),this.release(void 0,0)}catch(L){this.release(L)}else this._retryTimer=setTimeout(()=>{this._retryTimer=null,_()},dn);else this._writing=!1,this.emit("error",b);return}v>0&&(this._writeRetries=
0);let O=zs(this._writingBuf,this._len,v);this._len=O.len,this._writingBuf=O.writingBuf,this._emittingWrite=!0;try{this.emit("write",v)}finally{this._emittingWrite=!1}if(this.destroyed){this._writing=
!1,this._flushPending>0&&(this._len===0?sd(this):this.emit(lt,new Error("SonicBoom destroyed")));return}if(this._writingBuf.length){if(!this.sync){_();return}try{do{let P=g(),I=zs(this._writingBuf,this.
_len,P);this._len=I.len,this._writingBuf=I.writingBuf}while(this._writingBuf.length)}catch(P){this.release(P);return}}this._fsync&&Y.fsyncSync(this.fd);let T=this._len;this._reopening?(this._writing=!1,
this._reopening=!1,this.reopen()):T>0&&(T>this.minLength||this._flushPending)?this._actualWrite():this._ending?T>0?this._actualWrite():(this._writing=!1,gn(this)):(this._writing=!1,sd(this))},this.on(
"newListener",function(b){(b==="drain"||b===lt)&&(this._asyncDrainScheduled=!1)}),this._periodicFlush!==0&&(this._periodicFlushTimer=setInterval(()=>{this._flushPending===0&&this._flushInProgress===0&&
this.flush(null)},this._periodicFlush),this._periodicFlushTimer.unref())}function zs(e,t,r){return typeof e=="string"&&(e=Buffer.from(e)),t=Math.max(t-r,0),e=e.subarray(r),{writingBuf:e,len:t}}function sd(e){
e.sync?e._asyncDrainScheduled||(e._asyncDrainScheduled=!0,process.nextTick(mn,e)):mn(e)}function mn(e){(e.listenerCount("drain")>0||e.listenerCount(lt)>0)&&(e._asyncDrainScheduled=!1,!e._writing&&(ad(
e),!(e._writing||e.destroyed)&&e.listenerCount("drain")>0&&e.emit("drain")))}function ad(e){if(!e._emittingFlush){e._emittingFlush=!0;try{e.emit(lt)}finally{e._emittingFlush=!1}}}function gn(e){if(!(!e.
_ending||e._writing||e.destroyed)){if(e._len>0){e._actualWrite();return}e._flushPending>0&&ad(e),e._flushPending===0&&e._flushInProgress===0&&!e._writing&&e._len===0&&Vs(e)}}g1(ve,m1);function ld(e,t){
return e.length===0?pn:e.length===1?e[0]:Buffer.concat(e,t)}function O1(e){if(this.destroyed)throw new Error("SonicBoom destroyed");e=""+e;let t=Buffer.byteLength(e),r=this._len+t,n=this._bufs;return this.
maxLength&&r>this.maxLength?(this.emit("drop",e),this._len<this._hwm):(n.length===0||Buffer.byteLength(n[n.length-1])+t>this.maxWrite?n.push(e):n[n.length-1]+=e,this._len=r,!this._writing&&this._len>=
this.minLength&&this._actualWrite(),this._len<this._hwm)}function k1(e){if(this.destroyed)throw new Error("SonicBoom destroyed");let t=this._len+e.length,r=this._bufs,n=this._lens;return this.maxLength&&
t>this.maxLength?(this.emit("drop",e),this._len<this._hwm):(r.length===0||n[n.length-1]+e.length>this.maxWrite?(r.push([e]),n.push(e.length)):(r[r.length-1].push(e),n[n.length-1]+=e.length),this._len=
t,!this._writing&&this._len>=this.minLength&&this._actualWrite(),this._len<this._hwm)}function cd(e){this._flushPending++;let t=!0,r=!1,n=!1,i=()=>t?(t=!1,this.off(lt,o),this.off("error",a),!0):!1,s=(l,c=!0)=>{
if(!r){r=!0,n&&this._flushInProgress--;try{e(l)}finally{c&&gn(this)}}},o=l=>{if(i()){if(this._flushPending--,l){s(l,!1);return}if(this._flushInProgress++,n=!0,!this._fsync&&!this.destroyed)try{Y.fsync(
this.fd,c=>{if(w1(c)){s();return}s(c)})}catch(c){s(c)}else s()}},a=l=>{i()&&(this._flushPending--,s(l,!1))};this.once(lt,o),this.once("error",a)}function T1(e){if(e!=null&&typeof e!="function")throw new Error(
"flush cb must be a function");if(this.destroyed){let t=new Error("SonicBoom destroyed");if(e){e(t);return}throw t}if(this.minLength<=0&&!this._writing&&this._len===0){e?.();return}e&&cd.call(this,e),
!this._writing&&(this._bufs.length===0&&this._bufs.push(""),this._actualWrite())}function A1(e){if(e!=null&&typeof e!="function")throw new Error("flush cb must be a function");if(this.destroyed){let t=new Error(
"SonicBoom destroyed");if(e){e(t);return}throw t}if(this.minLength<=0&&!this._writing&&this._len===0){e?.();return}e&&cd.call(this,e),!this._writing&&(this._bufs.length===0&&(this._bufs.push([]),this.
_lens.push(0)),this._actualWrite())}ve.prototype.reopen=function(e){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.destroyed||this.reopen(e)});return}
if(this._ending)return;if(!this.file)throw new Error("Unable to reopen a file descriptor, you must pass a file to SonicBoom");if(e&&(this.file=e),this._reopening=!0,this._writing)return;let t=this.fd;
this.once("ready",()=>{t!==this.fd&&Y.close(t,r=>{if(r)return this.emit("error",r)})}),od(this.file,this)};ve.prototype.end=function(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this.
_opening){this.once("ready",()=>{this.destroyed||this.end()});return}this._ending||(this._ending=!0,!this._writing&&(this._len>0&&this.fd>=0?this._actualWrite():gn(this)))};function ud(e){if(e.destroyed)
throw new Error("SonicBoom destroyed");if(e.fd<0)throw new Error("sonic boom is not ready yet");return!e._writing||e._opening?b1:e._retryTimer!==null?(clearTimeout(e._retryTimer),e._retryTimer=null,Ws):
e._emittingWrite?v1:Hs}function hd(e){e._writing=!1,process.nextTick(()=>{e.destroyed||e._writing||(e._reopening?(e._reopening=!1,e.reopen()):e._ending?gn(e):e._len>0&&(e._len>e.minLength||e._flushPending)?
e._actualWrite():mn(e))})}function P1(){let e=ud(this);try{e!==Hs&&this._writingBuf.length>0&&(this._bufs.unshift(this._writingBuf),this._writingBuf="");let t="";for(;this._bufs.length||t.length;){t.length<=
0&&(t=this._bufs[0]);try{let r=Buffer.isBuffer(t)?Y.writeSync(this.fd,t):Y.writeSync(this.fd,t,"utf8");this._writeRetries=0;let n=zs(t,this._len,r);t=n.writingBuf,this._len=n.len,t.length<=0&&this._bufs.
shift()}catch(r){let n=r.code==="EAGAIN"||r.code==="EBUSY";n&&this._writeRetries++;let i=this.maxWriteRetries>0&&this._writeRetries>this.maxWriteRetries;if(!n||i||!this.retryEAGAIN(r,t.length,this._len-
t.length))throw r;Us(dn)}}}finally{e===Ws&&hd(this)}try{Y.fsyncSync(this.fd)}catch{}}function R1(){let e=ud(this);try{e!==Hs&&this._writingBuf.length>0&&(this._bufs.unshift([this._writingBuf]),this._lens.
unshift(this._writingBuf.length),this._writingBuf=pn);let t=pn;for(;this._bufs.length||t.length;){t.length<=0&&(t=ld(this._bufs[0],this._lens[0]));try{let r=Y.writeSync(this.fd,t);this._writeRetries=0,
t=t.subarray(r),this._len=Math.max(this._len-r,0),t.length<=0&&(this._bufs.shift(),this._lens.shift())}catch(r){let n=r.code==="EAGAIN"||r.code==="EBUSY";n&&this._writeRetries++;let i=this.maxWriteRetries>
0&&this._writeRetries>this.maxWriteRetries;if(!n||i||!this.retryEAGAIN(r,t.length,this._len-t.length))throw r;Us(dn)}}}finally{e===Ws&&hd(this)}}ve.prototype.destroy=function(){if(this.destroyed)return;
let e=this._opening;Vs(this),e&&this._flushPending>0&&this.emit("error",new Error("SonicBoom destroyed"))};function I1(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?
this._writingBuf:this._bufs.shift()||"",this.sync)try{let t=Buffer.isBuffer(this._writingBuf)?Y.writeSync(this.fd,this._writingBuf):Y.writeSync(this.fd,this._writingBuf,"utf8");e(null,t)}catch(t){e(t)}else
Y.write(this.fd,this._writingBuf,e)}function L1(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?this._writingBuf:ld(this._bufs.shift(),this._lens.shift()),this.sync)try{
let t=Y.writeSync(this.fd,this._writingBuf);e(null,t)}catch(t){e(t)}else x1&&(this._writingBuf=Buffer.from(this._writingBuf)),Y.write(this.fd,this._writingBuf,e)}function Vs(e){if(e.destroyed)return;if(e.
fd===-1){e.destroyed=!0,e.once("ready",()=>{e.destroyed=!1,Vs(e)});return}e._periodicFlushTimer!==void 0&&clearInterval(e._periodicFlushTimer),e.destroyed=!0,e._bufs=[],e._lens=[],e._retryTimer!==null&&
(clearTimeout(e._retryTimer),e._retryTimer=null,e._writing=!1),e._flushPending>0&&!e._writing&&e.emit(lt,new Error("SonicBoom destroyed")),y1(typeof e.fd=="number",`sonic.fd must be a number, got ${typeof e.
fd}`);try{Y.fsync(e.fd,t)}catch{}function t(){e.fd!==1&&e.fd!==2?Y.close(e.fd,r):r()}function r(n){if(n){e.emit("error",n);return}e._ending&&!e._writing&&e.emit("finish"),e.emit("close")}}ve.SonicBoom=
ve;ve.default=ve;fd.exports=ve});var Ks=y((yM,pd)=>{"use strict";pd.exports=function(){}});var gd=y((_M,md)=>{"use strict";md.exports=N1;var{isMainThread:C1}=D("node:worker_threads"),q1=dd(),yn=Ks();function N1(e){let t=new q1(e);return t.on("error",r),!e.sync&&C1&&j1(t),t;function r(n){if(n.
code==="EPIPE"){t.write=yn,t.end=yn,t.flushSync=yn,t.destroy=yn;return}t.removeListener("error",r)}}function j1(e){if(global.WeakRef&&global.WeakMap&&global.FinalizationRegistry){let t=Jr();t.register(
e,M1),e.on("close",function(){t.unregister(e)})}}function M1(e,t){e.destroyed||(t==="beforeExit"?(e.flush(),e.on("drain",function(){e.end()})):e.flushSync())}});var _n=y((bM,yd)=>{"use strict";yd.exports=D1;function D1(e){return e instanceof Date&&!Number.isNaN(e.getTime())}});var Ys=y((vM,_d)=>{"use strict";_d.exports=B1;var $1=_n();function B1(e){let t=new Date(e);return $1(t)||(t=new Date(+e)),t}});var ir=y((wM,bd)=>{"use strict";bd.exports=F1;function F1(e){let t=[],r=!1,n="";for(let i=0;i<e.length;i++){let s=e.charAt(i);if(s==="\\"){r=!0;continue}if(r){r=!1,n+=s;continue}if(s==="."){t.push(n),
n="";continue}n+=s}return n.length&&t.push(n),t}});var ct=y((EM,vd)=>{"use strict";vd.exports=z1;var G1=ir();function z1(e,t){let r=Array.isArray(t)?t:G1(t);for(let n of r){if(!Object.prototype.hasOwnProperty.call(e,n))return;e=e[n]}return e}});var Js=y((SM,wd)=>{"use strict";wd.exports=H1;var U1=ct(),W1=ir();function H1(e,t){let r=W1(t),n=r.pop();e=U1(e,r),e!==null&&typeof e=="object"&&Object.prototype.hasOwnProperty.call(e,n)&&delete e[n]}});var Id=y(sr=>{"use strict";var bn=class extends RangeError{constructor(t){super(`Maximum copy depth of ${String(t)} exceeded; the value copied is nested too deeply.`),this.maxDepth=t,this.name="MaxDep\
thExceededError"}},V1=Function.prototype.toString,K1=Object.prototype.toString;function Sd(e){if(!e)return Object.create(null);let t=e.constructor;if(t===Object)return e===Object.prototype?{}:Object.create(
e);if(typeof t=="function"&&~V1.call(t).indexOf("[native code]"))try{return new t}catch{}return Object.create(e)}function xd(e){let t=e[Symbol.toStringTag];if(t)return t;let r=K1.call(e);return r.substring(
8,r.length-1)}var Y1=Object.getPrototypeOf(Int8Array.prototype).slice,J1=Object.getPrototypeOf(Array.prototype)===Object.prototype;function Ed(e,t,r,n,i){let s=Object.getOwnPropertyDescriptor(e,r)||{configurable:!0,
enumerable:!0,value:e[r],writable:!0},o;if(s.writable===void 0||s.get||s.set)o=s;else{let{configurable:a,enumerable:l,writable:c}=s,u=n.copier(s.value,n);if(i){if(a&&l&&c&&!(r in t)){t[r]=u;return}if(r===
"length"&&c&&Array.isArray(t)&&t.length===u)return}o={configurable:a,enumerable:l,value:u,writable:c}}try{Object.defineProperty(t,r,o)}catch{try{Object.defineProperty(t,r,Object.setPrototypeOf(o,null))}catch{
t[r]=o.get?o.get():o.value}}}function Xs(e,t,r){Object.defineProperty(e,t,{configurable:!0,enumerable:!0,value:r,writable:!0})}function He(e,t,r,n,i,s){for(let o=i;o<n.length;++o)Ed(e,t,n[o],r,s);for(let o of Object.
getOwnPropertySymbols(e))Ed(e,t,o,r,s);return t}function X1(e,t){let r=new t.Constructor;t.cache.set(e,r);for(let n=0;n<e.length;++n)r[n]=t.copier(e[n],t);return r}function Q1(e,t){let r=new t.Constructor;
return t.cache.set(e,r),He(e,r,t,Object.getOwnPropertyNames(e),0,J1&&t.Constructor===Array)}function Od(e,t){if(ArrayBuffer.isView(e))return Y1.call(e,0);if(e.resizable||e.growable){let r=e.maxByteLength,
n=new t.Constructor(e.byteLength,{maxByteLength:r});return new Uint8Array(n).set(new Uint8Array(e)),n}return!e.byteLength&&xd(e)==="SharedArrayBuffer"?new t.Constructor(0):e.slice(0)}function Z1(e,t){
let r=Od(e,t);t.cache.set(e,r);let n=ArrayBuffer.isView(r)&&r.length||0;return He(e,r,t,Object.getOwnPropertyNames(e),n,!1)}function kd(e,t){return e.slice(0,e.size,e.type)}var eA=wn(kd);function tA(e,t){
return new t.Constructor(t.copier(e.buffer,t),e.byteOffset,e.byteLength)}function rA(e,t){let{buffer:r}=e,{cache:n,Constructor:i}=t,s=n.has(r),o=s?n.get(r):t.copier(r,t);if(!s&&n.has(e))return n.get(e);
let a=new i(o,e.byteOffset,e.byteLength);return t.cache.set(e,a),He(e,a,t,Object.getOwnPropertyNames(e),0,!1)}function Td(e,t){return new t.Constructor(e.getTime())}var nA=wn(Td);function Ad(e,t){let r=new t.
Constructor;t.cache.set(e,r);for(let[n,i]of e)r.set(n!=null&&typeof n=="object"?t.copier(n,t):n,t.copier(i,t));return r}function iA(e,t){return He(e,Ad(e,t),t,Object.getOwnPropertyNames(e),0,!1)}function sA(e,t){
let r=Sd(t.prototype);t.cache.set(e,r);for(let n of Object.keys(e)){let i=t.copier(e[n],t);if(n==="__proto__")Xs(r,n,i);else try{r[n]=i}catch{Xs(r,n,i)}}for(let n of Object.getOwnPropertySymbols(e))if(Object.
prototype.propertyIsEnumerable.call(e,n)){let i=t.copier(e[n],t);try{r[n]=i}catch{Xs(r,n,i)}}return r}function oA(e,t){let{prototype:r}=t,n=Sd(r);return t.cache.set(e,n),He(e,n,t,Object.getOwnPropertyNames(
e),0,r===Object.prototype||r===null)}function vn(e,t){return new t.Constructor(e.valueOf())}var aA=wn(vn);function Pd(e,t){let r=new t.Constructor(e.source,e.flags);return r.lastIndex=e.lastIndex,r}var lA=wn(
Pd);function At(e,t){return e}function Rd(e,t){let r=new t.Constructor;t.cache.set(e,r);for(let n of e)r.add(t.copier(n,t));return r}function cA(e,t){return He(e,Rd(e,t),t,Object.getOwnPropertyNames(e),
0,!1)}function wn(e){return(t,r)=>{let n=e(t,r);return r.cache.set(t,n),He(t,n,r,Object.getOwnPropertyNames(t),0,!1)}}function uA(e,t){let r=vn(e,t);t.cache.set(e,r);let{length:n}=e,i=Object.getOwnPropertyNames(
e),s=i[n]==="length"?n+1:n;return He(e,r,t,i,s,!1)}var hA=1e3;function fA(){return new WeakMap}function dA({createCache:e,maxDepth:t,methods:r,strict:n}){let i={array:n?Q1:X1,arrayBuffer:n?Z1:Od,asyncGenerator:At,
blob:n?eA:kd,dataView:n?rA:tA,date:n?nA:Td,error:At,generator:At,map:n?iA:Ad,object:n?oA:sA,regExp:n?lA:Pd,set:n?cA:Rd},s=r?Object.assign(i,r):i,o=pA(s,n),a=e||fA;if(!o.Object||!o.Array)throw new Error(
"An object and array copier must be provided.");return{createCache:a,copiers:o,maxDepth:t??hA,methods:s,strict:!!n}}function pA(e,t){let r=t?aA:vn;return Object.assign(Object.create(null),{Arguments:e.
object,Array:e.array,ArrayBuffer:e.arrayBuffer,AsyncGenerator:e.asyncGenerator,BigInt64Array:e.arrayBuffer,BigUint64Array:e.arrayBuffer,Blob:e.blob,Boolean:r,DataView:e.dataView,Date:e.date,Error:e.error,
Float16Array:e.arrayBuffer,Float32Array:e.arrayBuffer,Float64Array:e.arrayBuffer,Generator:e.generator,Int8Array:e.arrayBuffer,Int16Array:e.arrayBuffer,Int32Array:e.arrayBuffer,Map:e.map,Number:r,Object:e.
object,Promise:At,RegExp:e.regExp,Set:e.set,SharedArrayBuffer:e.arrayBuffer,String:t?uA:vn,WeakMap:At,WeakSet:At,Uint8Array:e.arrayBuffer,Uint8ClampedArray:e.arrayBuffer,Uint16Array:e.arrayBuffer,Uint32Array:e.
arrayBuffer})}function Qs(e={}){let{createCache:t,copiers:r,maxDepth:n}=dA(e),{Array:i,Object:s}=r;function o(a,l){if(l.prototype=l.Constructor=void 0,!a||typeof a!="object")return a;if(l.cache.has(a))
return l.cache.get(a);if(++l.depth>n)throw new bn(n);l.prototype=Object.getPrototypeOf(a),l.Constructor=l.prototype&&l.prototype.constructor;let c;if(!l.Constructor||l.Constructor===Object)c=s(a,l);else if(Array.
isArray(a))c=i(a,l);else{let u=r[xd(a)];u?c=u(a,l):c=typeof a.then=="function"?a:s(a,l)}return--l.depth,c}return function(l){return o(l,{Constructor:void 0,cache:t(),copier:o,depth:0,prototype:void 0})}}
var mA=Qs({strict:!0}),gA=Qs();sr.MaxDepthExceededError=bn;sr.copy=gA;sr.copyStrict=mA;sr.createCopier=Qs});var Zs=y((OM,Cd)=>{"use strict";Cd.exports=SA;var{createCopier:yA}=Id(),_A=yA({}),bA=Js(),vA=ct(),Ld=ir();function wA(e,t){let r=Ld(t);if(r.length===0)return!1;let n=e;for(let i of r){if(n===null||typeof n!=
"object"||!Object.prototype.hasOwnProperty.call(n,i))return!1;n=n[i]}return!0}function EA(e,t,r){let n=Ld(t),i=n.pop(),s=e;for(let o of n)(s[o]===null||typeof s[o]!="object")&&(s[o]={}),s=s[o];s[i]=r}
function SA({log:e,context:t}){let{ignoreKeys:r,includeKeys:n}=t,i=_A(e);if(n){let s={};return n.forEach(o=>{wA(i,o)&&EA(s,o,vA(i,o))}),s}return r.forEach(s=>{bA(i,s)}),i}});var Nd=y((eo,qd)=>{"use strict";function Pt(e){"@babel/helpers - typeof";return typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?Pt=function(r){return typeof r}:Pt=function(r){return r&&typeof Symbol==
"function"&&r.constructor===Symbol&&r!==Symbol.prototype?"symbol":typeof r},Pt(e)}(function(e){var t=arguments,r=(function(){var l=/d{1,4}|D{3,4}|m{1,4}|yy(?:yy)?|([HhMsTt])\1?|W{1,2}|[LlopSZN]|"[^"]*"|'[^']*'/g,
c=/\b(?:[PMCEA][SDP]T|(?:Pacific|Mountain|Central|Eastern|Atlantic) (?:Standard|Daylight|Prevailing) Time|(?:GMT|UTC)(?:[-+]\d{4})?)\b/g,u=/[^-+\dA-Z]/g;return function(h,m,p,f){if(t.length===1&&a(h)===
"string"&&!/\d/.test(h)&&(m=h,h=void 0),h=h||h===0?h:new Date,h instanceof Date||(h=new Date(h)),isNaN(h))throw TypeError("Invalid date");m=String(r.masks[m]||m||r.masks.default);var g=m.slice(0,4);(g===
"UTC:"||g==="GMT:")&&(m=m.slice(4),p=!0,g==="GMT:"&&(f=!0));var _=function(){return p?"getUTC":"get"},b=function(){return h[_()+"Date"]()},v=function(){return h[_()+"Day"]()},O=function(){return h[_()+
"Month"]()},T=function(){return h[_()+"FullYear"]()},P=function(){return h[_()+"Hours"]()},I=function(){return h[_()+"Minutes"]()},L=function(){return h[_()+"Seconds"]()},N=function(){return h[_()+"Mi\
lliseconds"]()},C=function(){return p?0:h.getTimezoneOffset()},q=function(){return s(h)},W=function(){return o(h)},G={d:function(){return b()},dd:function(){return n(b())},ddd:function(){return r.i18n.
dayNames[v()]},DDD:function(){return i({y:T(),m:O(),d:b(),_:_(),dayName:r.i18n.dayNames[v()],short:!0})},dddd:function(){return r.i18n.dayNames[v()+7]},DDDD:function(){return i({y:T(),m:O(),d:b(),_:_(),
dayName:r.i18n.dayNames[v()+7]})},m:function(){return O()+1},mm:function(){return n(O()+1)},mmm:function(){return r.i18n.monthNames[O()]},mmmm:function(){return r.i18n.monthNames[O()+12]},yy:function(){
return String(T()).slice(2)},yyyy:function(){return n(T(),4)},h:function(){return P()%12||12},hh:function(){return n(P()%12||12)},H:function(){return P()},HH:function(){return n(P())},M:function(){return I()},
MM:function(){return n(I())},s:function(){return L()},ss:function(){return n(L())},l:function(){return n(N(),3)},L:function(){return n(Math.floor(N()/10))},t:function(){return P()<12?r.i18n.timeNames[0]:
r.i18n.timeNames[1]},tt:function(){return P()<12?r.i18n.timeNames[2]:r.i18n.timeNames[3]},T:function(){return P()<12?r.i18n.timeNames[4]:r.i18n.timeNames[5]},TT:function(){return P()<12?r.i18n.timeNames[6]:
r.i18n.timeNames[7]},Z:function(){return f?"GMT":p?"UTC":(String(h).match(c)||[""]).pop().replace(u,"").replace(/GMT\+0000/g,"UTC")},o:function(){return(C()>0?"-":"+")+n(Math.floor(Math.abs(C())/60)*100+
Math.abs(C())%60,4)},p:function(){return(C()>0?"-":"+")+n(Math.floor(Math.abs(C())/60),2)+":"+n(Math.floor(Math.abs(C())%60),2)},S:function(){return["th","st","nd","rd"][b()%10>3?0:(b()%100-b()%10!=10)*
b()%10]},W:function(){return q()},WW:function(){return n(q())},N:function(){return W()}};return m.replace(l,function(k){return k in G?G[k]():k.slice(1,k.length-1)})}})();r.masks={default:"ddd mmm dd y\
yyy HH:MM:ss",shortDate:"m/d/yy",paddedShortDate:"mm/dd/yyyy",mediumDate:"mmm d, yyyy",longDate:"mmmm d, yyyy",fullDate:"dddd, mmmm d, yyyy",shortTime:"h:MM TT",mediumTime:"h:MM:ss TT",longTime:"h:MM:\
ss TT Z",isoDate:"yyyy-mm-dd",isoTime:"HH:MM:ss",isoDateTime:"yyyy-mm-dd'T'HH:MM:sso",isoUtcDateTime:"UTC:yyyy-mm-dd'T'HH:MM:ss'Z'",expiresHeaderFormat:"ddd, dd mmm yyyy HH:MM:ss Z"},r.i18n={dayNames:[
"Sun","Mon","Tue","Wed","Thu","Fri","Sat","Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"],monthNames:["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec","J\
anuary","February","March","April","May","June","July","August","September","October","November","December"],timeNames:["a","p","am","pm","A","P","AM","PM"]};var n=function(c,u){for(c=String(c),u=u||2;c.
length<u;)c="0"+c;return c},i=function(c){var u=c.y,h=c.m,m=c.d,p=c._,f=c.dayName,g=c.short,_=g===void 0?!1:g,b=new Date,v=new Date;v.setDate(v[p+"Date"]()-1);var O=new Date;O.setDate(O[p+"Date"]()+1);
var T=function(){return b[p+"Date"]()},P=function(){return b[p+"Month"]()},I=function(){return b[p+"FullYear"]()},L=function(){return v[p+"Date"]()},N=function(){return v[p+"Month"]()},C=function(){return v[p+
"FullYear"]()},q=function(){return O[p+"Date"]()},W=function(){return O[p+"Month"]()},G=function(){return O[p+"FullYear"]()};return I()===u&&P()===h&&T()===m?_?"Tdy":"Today":C()===u&&N()===h&&L()===m?
_?"Ysd":"Yesterday":G()===u&&W()===h&&q()===m?_?"Tmw":"Tomorrow":f},s=function(c){var u=new Date(c.getFullYear(),c.getMonth(),c.getDate());u.setDate(u.getDate()-(u.getDay()+6)%7+3);var h=new Date(u.getFullYear(),
0,4);h.setDate(h.getDate()-(h.getDay()+6)%7+3);var m=u.getTimezoneOffset()-h.getTimezoneOffset();u.setHours(u.getHours()-m);var p=(u-h)/(864e5*7);return 1+Math.floor(p)},o=function(c){var u=c.getDay();
return u===0&&(u=7),u},a=function(c){return c===null?"null":c===void 0?"undefined":Pt(c)!=="object"?Pt(c):Array.isArray(c)?"array":{}.toString.call(c).slice(8,-1).toLowerCase()};typeof define=="functi\
on"&&define.amd?define(function(){return r}):(typeof eo>"u"?"undefined":Pt(eo))==="object"?qd.exports=r:e.dateFormat=r})(void 0)});var to=y((kM,jd)=>{"use strict";jd.exports=AA;var{DATE_FORMAT:xA,DATE_FORMAT_SIMPLE:OA}=Me(),or=Nd(),kA=Ys(),TA=_n();function AA(e,t=!1){if(t===!1)return e;let r=kA(e);if(!TA(r))return e;if(t===!0)return or(
r,OA);let n=t.toUpperCase();if(n==="SYS:STANDARD")return or(r,xA);let i=n.substr(0,4);return i==="SYS:"||i==="UTC:"?i==="UTC:"?or(r,t):or(r,t.slice(4)):or(r,`UTC:${t}`)}});var ro=y((TM,Md)=>{"use strict";Md.exports=PA;function PA(e){return e?typeof e=="string"?e.split(",").reduce((t,r,n)=>{let[i,s=n]=r.split(":");return t[i.toLowerCase()]=s,t},{}):Object.prototype.toString.
call(e)==="[object Object]"?Object.keys(e).reduce((t,r)=>(t[r.toLowerCase()]=e[r],t),{}):{}:{}}});var no=y((AM,Dd)=>{"use strict";Dd.exports=RA;function RA(e){return e?typeof e=="string"?e.split(",").reduce((t,r,n)=>{let[i,s=n]=r.split(":");return t[s]=i.toUpperCase(),t},{default:"USERLVL"}):Object.
prototype.toString.call(e)==="[object Object]"?Object.keys(e).reduce((t,r)=>(t[e[r]]=r.toUpperCase(),t),{default:"USERLVL"}):{}:{}}});var io=y((PM,$d)=>{"use strict";$d.exports=LA;var IA=ct();function LA(e,t){return e=e.replace(/{if (.*?)}([\s\S]*?){end}/g,r),e=e.replace(/{if (.*?)}/g,""),e=e.replace(/{end}/g,""),e=e.replace(/[^\S\r\n]+/g,
" "),e=e.replace(/\n[^\S\r\n]*\n/g,`
`),e.trim();function r(n,i,s){let o=IA(t,i);return o&&s.includes(i)?s.replace(new RegExp("{"+i+"}","g"),o):""}}});var En=y((RM,Bd)=>{"use strict";Bd.exports=CA;function CA(e){return Object.prototype.toString.apply(e)==="[object Object]"}});var ar=y((IM,Fd)=>{"use strict";Fd.exports=qA;function qA({input:e,ident:t="    ",eol:r=`
`}){let n=e.split(/\r?\n/);for(let i=1;i<n.length;i+=1)n[i]=t+n[i];return n.join(r)}});var Wd=y((LM,Ud)=>{"use strict";Ud.exports=DA;var{LEVEL_NAMES:Gd}=Me(),zd=Gs(),NA=no(),jA=ro(),MA=hn();function DA(e){let t=e.crlf?`\r
`:`
`,r="    ",{customPrettifiers:n,errorLikeObjectKeys:i,hideObject:s,levelFirst:o,levelKey:a,levelLabel:l,messageFormat:c,messageKey:u,minimumLevel:h,singleLine:m,timestampKey:p,translateTime:f}=e,g=e.errorProps.
split(","),_=e.useOnlyCustomProps,b=NA(e.customLevels),v=jA(e.customLevels),O=MA(_,b,v),T;if(e.customColors)if(typeof e.customColors=="string")T=e.customColors.split(",").reduce((q,W)=>{let[G,k]=W.split(
":"),$=(_?e.customLevels:v[G]!==void 0)?v[G]:Gd[G],te=$!==void 0?$:G;return q.push([te,k]),q},[]);else if(typeof e.customColors=="object")T=Object.keys(e.customColors).reduce((q,W)=>{let[G,k]=[W,e.customColors[W]],
$=(_?e.customLevels:v[G]!==void 0)?v[G]:Gd[G],te=$!==void 0?$:G;return q.push([te,k]),q},[]);else throw new Error("options.customColors must be of type string or object.");let P={customLevels:b,customLevelNames:v};
_===!0&&!e.customLevels&&(P.customLevels=void 0,P.customLevelNames=void 0);let I=e.include!==void 0?new Set(e.include.split(",")):void 0,L=!I&&e.ignore?new Set(e.ignore.split(",")):void 0,N=zd(e.colorize,
T,_),C=e.colorizeObjects?N:zd(!1,[],!1);return{EOL:t,IDENT:r,colorizer:N,customColors:T,customLevelNames:v,customLevels:b,customPrettifiers:n,customProperties:P,errorLikeObjectKeys:i,errorProps:g,getLevelLabelData:O,
hideObject:s,ignoreKeys:L,includeKeys:I,levelFirst:o,levelKey:a,levelLabel:l,messageFormat:c,messageKey:u,minimumLevel:h,objectColorizer:C,singleLine:m,timestampKey:p,translateTime:f,useOnlyCustomProps:_}}});var Xd=y((CM,Jd)=>{Jd.exports=lr;lr.default=lr;lr.stable=Kd;lr.stableStringify=Kd;var Sn="[...]",Hd="[Circular]",ht=[],ut=[];function Vd(){return{depthLimit:Number.MAX_SAFE_INTEGER,edgesLimit:Number.MAX_SAFE_INTEGER}}
function lr(e,t,r,n){typeof n>"u"&&(n=Vd()),so(e,"",0,[],void 0,0,n);var i;try{ut.length===0?i=JSON.stringify(e,t,r):i=JSON.stringify(e,Yd(t),r)}catch{return JSON.stringify("[unable to serialize, circ\
ular reference is too complex to analyze]")}finally{for(;ht.length!==0;){var s=ht.pop();s.length===4?Object.defineProperty(s[0],s[1],s[3]):s[0][s[1]]=s[2]}}return i}function Rt(e,t,r,n){var i=Object.getOwnPropertyDescriptor(
n,r);i.get!==void 0?i.configurable?(Object.defineProperty(n,r,{value:e}),ht.push([n,r,t,i])):ut.push([t,r,e]):(n[r]=e,ht.push([n,r,t]))}function so(e,t,r,n,i,s,o){s+=1;var a;if(typeof e=="object"&&e!==
null){for(a=0;a<n.length;a++)if(n[a]===e){Rt(Hd,e,t,i);return}if(typeof o.depthLimit<"u"&&s>o.depthLimit){Rt(Sn,e,t,i);return}if(typeof o.edgesLimit<"u"&&r+1>o.edgesLimit){Rt(Sn,e,t,i);return}if(n.push(
e),Array.isArray(e))for(a=0;a<e.length;a++)so(e[a],a,a,n,e,s,o);else{var l=Object.keys(e);for(a=0;a<l.length;a++){var c=l[a];so(e[c],c,a,n,e,s,o)}}n.pop()}}function $A(e,t){return e<t?-1:e>t?1:0}function Kd(e,t,r,n){
typeof n>"u"&&(n=Vd());var i=oo(e,"",0,[],void 0,0,n)||e,s;try{ut.length===0?s=JSON.stringify(i,t,r):s=JSON.stringify(i,Yd(t),r)}catch{return JSON.stringify("[unable to serialize, circular reference i\
s too complex to analyze]")}finally{for(;ht.length!==0;){var o=ht.pop();o.length===4?Object.defineProperty(o[0],o[1],o[3]):o[0][o[1]]=o[2]}}return s}function oo(e,t,r,n,i,s,o){s+=1;var a;if(typeof e==
"object"&&e!==null){for(a=0;a<n.length;a++)if(n[a]===e){Rt(Hd,e,t,i);return}try{if(typeof e.toJSON=="function")return}catch{return}if(typeof o.depthLimit<"u"&&s>o.depthLimit){Rt(Sn,e,t,i);return}if(typeof o.
edgesLimit<"u"&&r+1>o.edgesLimit){Rt(Sn,e,t,i);return}if(n.push(e),Array.isArray(e))for(a=0;a<e.length;a++)oo(e[a],a,a,n,e,s,o);else{var l={},c=Object.keys(e).sort($A);for(a=0;a<c.length;a++){var u=c[a];
oo(e[u],u,a,n,e,s,o),l[u]=e[u]}if(typeof i<"u")ht.push([i,t,e]),i[t]=l;else return l}n.pop()}}function Yd(e){return e=typeof e<"u"?e:function(t,r){return r},function(t,r){if(ut.length>0)for(var n=0;n<
ut.length;n++){var i=ut[n];if(i[1]===t&&i[0]===r){r=i[2],ut.splice(n,1);break}}return e.call(this,t,r)}}});var Ve=y((qM,Qd)=>{"use strict";Qd.exports=FA;var BA=/[\u0000-\u0008\u000B-\u001F\u007F-\u009F]/g;function FA(e){return String(e).replace(BA,"")}});var ao=y((NM,ep)=>{"use strict";ep.exports=zA;var GA=ar(),Zd=Ve();function zA({keyName:e,lines:t,eol:r,ident:n,sanitizeStack:i=!0}){let s="",o=GA({input:t,ident:n,eol:r}),a=Zd(e),l=`${n}${a}: ${o}${r}`.
split(r);for(let c=0;c<l.length;c+=1){c!==0&&(s+=r);let u=l[c];if(/^\s*"stack"/.test(u)){let h=/^(\s*"stack":)\s*(".*"),?$/.exec(u);if(h&&h.length===3){let m=/^\s*/.exec(u)[0].length+4,p=" ".repeat(m),
f=h[2],g=JSON.parse(f),_=i?Zd(g):g;s+=h[1]+r+p+_.replace(/\n/g,r+p)}else s+=u}else s+=u}return s}});var xn=y((jM,tp)=>{"use strict";tp.exports=KA;var{LOGGER_KEYS:UA}=Me(),lo=Xd(),WA=ar(),HA=ao(),VA=Ve();function KA({log:e,excludeLoggerKeys:t=!0,skipKeys:r=[],context:n}){let{EOL:i,IDENT:s,customPrettifiers:o,
errorLikeObjectKeys:a,objectColorizer:l,singleLine:c,colorizer:u}=n,h=[].concat(r);t===!0&&Array.prototype.push.apply(h,UA);let m="",{plain:p,errors:f}=Object.entries(e).reduce(({plain:g,errors:_},[b,
v])=>{if(h.includes(b)===!1){let O=typeof o[b]=="function"?o[b](v,b,e,{colors:u.colors}):v;a.includes(b)?_[b]=O:g[b]=O}return{plain:g,errors:_}},{plain:{},errors:{}});return c?(Object.keys(p).length>0&&
(m+=l.greyMessage(lo(p))),m+=i,m=m.replace(/\\\\/gi,"\\")):Object.entries(p).forEach(([g,_])=>{let b=typeof o[g]=="function"?_:lo(_,null,2);if(b===void 0)return;b=b.replace(/\\\\/gi,"\\");let v=WA({input:b,
ident:s,eol:i}),O=VA(g);m+=`${s}${l.property(O)}:${v.startsWith(i)?"":" "}${v}${i}`}),Object.entries(f).forEach(([g,_])=>{let b=typeof o[g]=="function",v=b?_:lo(_,null,2);v!==void 0&&(m+=HA({keyName:g,
lines:v,eol:i,ident:s,sanitizeStack:!b}))}),m}});var uo=y((MM,rp)=>{"use strict";rp.exports=ZA;var{LOGGER_KEYS:YA}=Me(),JA=En(),XA=ar(),QA=xn(),co=Ve();function ZA({log:e,context:t}){let{EOL:r,IDENT:n,errorProps:i,messageKey:s}=t,o=co(e.stack),a=XA(
{input:o,ident:n,eol:r}),l=`${n}${a}${r}`;if(i.length>0){let c=YA.concat(s,"type","stack"),u;i[0]==="*"?u=Object.keys(e).filter(h=>c.includes(h)===!1):u=i.filter(h=>c.includes(h)===!1);for(let h=0;h<u.
length;h+=1){let m=u[h];if(!(m in e))continue;let p=co(m);if(JA(e[m])){let g=QA({log:e[m],excludeLoggerKeys:!1,context:{...t,IDENT:n+n}});l=`${l}${n}${p}: {${r}${g}${n}}${r}`;continue}let f=co(e[m]);l=
`${l}${n}${p}: ${f}${r}`}}return l}});var ho=y((DM,np)=>{"use strict";np.exports=tP;var eP=ct();function tP({log:e,context:t}){let{colorizer:r,customLevels:n,customLevelNames:i,levelKey:s,getLevelLabelData:o}=t,a=t.customPrettifiers?.level,
l=eP(e,s);if(l===void 0)return;let c=r(l,{customLevels:n,customLevelNames:i});if(a){let[u]=o(l);return a(l,s,e,{label:u,labelColorized:c,colors:r.colors})}return c}});var fo=y(($M,op)=>{"use strict";op.exports=iP;var{LEVELS:rP}=Me(),ip=ct(),nP=io(),sp=Ve();function iP({log:e,context:t}){let{colorizer:r,customLevels:n,levelKey:i,levelLabel:s,messageFormat:o,messageKey:a,
useOnlyCustomProps:l}=t;if(o&&typeof o=="string"){let c=nP(o,e),u=String(c).replace(/{([^{}]+)}/g,function(h,m){let p;if(m===s&&(p=ip(e,i))!==void 0)return(l?n===void 0:n[p]===void 0)?rP[p]:n[p];let f=ip(
e,m);return f!==void 0?f:""});return r.message(sp(u))}if(o&&typeof o=="function"){let c=o(e,a,s,{colors:r.colors});return r.message(c)}if(a in e&&!(typeof e[a]!="string"&&typeof e[a]!="number"&&typeof e[a]!=
"boolean"))return r.message(sp(e[a]))}});var po=y((BM,ap)=>{"use strict";ap.exports=sP;var On=Ve();function sP({log:e,context:t}){let{customPrettifiers:r,colorizer:n}=t,i="";if(e.name||e.pid||e.hostname){if(i+="(",e.name&&(i+=r.name?r.name(e.
name,"name",e,{colors:n.colors}):On(e.name)),e.pid){let s=r.pid?r.pid(e.pid,"pid",e,{colors:n.colors}):On(e.pid);e.name&&e.pid?i+="/"+s:i+=s}if(e.hostname){let s=r.hostname?r.hostname(e.hostname,"host\
name",e,{colors:n.colors}):On(e.hostname);i+=`${i==="("?"on":" on"} ${s}`}i+=")"}if(e.caller){let s=r.caller?r.caller(e.caller,"caller",e,{colors:n.colors}):On(e.caller);i+=`${i===""?"":" "}<${s}>`}if(i!==
"")return i}});var mo=y((FM,lp)=>{"use strict";lp.exports=lP;var oP=to(),aP=Ve();function lP({log:e,context:t}){let{timestampKey:r,translateTime:n}=t,i=t.customPrettifiers?.time,s=null;if(r in e?s=e[r]:"timestamp"in
e&&(s=e.timestamp),s===null)return;let o=n?oP(s,n):s;return i?i(o):`[${aP(o)}]`}});var up=y((GM,cp)=>{"use strict";cp.exports={buildSafeSonicBoom:gd(),createDate:Ys(),deleteLogProperty:Js(),filterLog:Zs(),formatTime:to(),getPropertyValue:ct(),handleCustomLevelsNamesOpts:ro(),handleCustomLevelsOpts:no(),
interpretConditionals:io(),isObject:En(),isValidDate:_n(),joinLinesWithIndentation:ar(),noop:Ks(),parseFactoryOptions:Wd(),prettifyErrorLog:uo(),prettifyError:ao(),prettifyLevel:ho(),prettifyMessage:fo(),
prettifyMetadata:po(),prettifyObject:xn(),prettifyTime:mo(),splitPropertyKey:ir(),stripUnsafeControlChars:Ve(),getLevelLabelData:hn()}});var mp=y((zM,It)=>{"use strict";var cP=typeof Buffer<"u",hp=/"(?:_|\\u005[Ff])(?:_|\\u005[Ff])(?:p|\\u0070)(?:r|\\u0072)(?:o|\\u006[Ff])(?:t|\\u0074)(?:o|\\u006[Ff])(?:_|\\u005[Ff])(?:_|\\u005[Ff])"\s*:/,
fp=/"(?:c|\\u0063)(?:o|\\u006[Ff])(?:n|\\u006[Ee])(?:s|\\u0073)(?:t|\\u0074)(?:r|\\u0072)(?:u|\\u0075)(?:c|\\u0063)(?:t|\\u0074)(?:o|\\u006[Ff])(?:r|\\u0072)"\s*:/;function dp(e,t,r){r==null&&t!==null&&
typeof t=="object"&&(r=t,t=void 0),cP&&Buffer.isBuffer(e)&&(e=e.toString()),e&&e.charCodeAt(0)===65279&&(e=e.slice(1));let n=JSON.parse(e,t);if(n===null||typeof n!="object")return n;let i=r&&r.protoAction||
"error",s=r&&r.constructorAction||"error";if(i==="ignore"&&s==="ignore")return n;if(i!=="ignore"&&s!=="ignore"){if(hp.test(e)===!1&&fp.test(e)===!1)return n}else if(i!=="ignore"&&s==="ignore"){if(hp.test(
e)===!1)return n}else if(fp.test(e)===!1)return n;return pp(n,{protoAction:i,constructorAction:s,safe:r&&r.safe})}function pp(e,{protoAction:t="error",constructorAction:r="error",safe:n}={}){let i=[e];
for(;i.length;){let s=i;i=[];for(let o of s){if(t!=="ignore"&&Object.prototype.hasOwnProperty.call(o,"__proto__")){if(n===!0)return null;if(t==="error")throw new SyntaxError("Object contains forbidden\
 prototype property");delete o.__proto__}if(r!=="ignore"&&Object.prototype.hasOwnProperty.call(o,"constructor")&&o.constructor!==null&&typeof o.constructor=="object"&&Object.prototype.hasOwnProperty.call(
o.constructor,"prototype")){if(n===!0)return null;if(r==="error")throw new SyntaxError("Object contains forbidden prototype property");delete o.constructor}for(let a in o){let l=o[a];l&&typeof l=="obj\
ect"&&i.push(l)}}}return e}function go(e,t,r){let{stackTraceLimit:n}=Error;Error.stackTraceLimit=0;try{return dp(e,t,r)}finally{Error.stackTraceLimit=n}}function uP(e,t){let{stackTraceLimit:r}=Error;Error.
stackTraceLimit=0;let n;try{n=dp(e,t,{safe:!0})}catch{n=void 0}finally{Error.stackTraceLimit=r}return n}It.exports=go;It.exports.default=go;It.exports.parse=go;It.exports.safeParse=uP;It.exports.scan=
pp});var _p=y((UM,yp)=>{"use strict";yp.exports=EP;var hP=mp(),gp=En(),fP=uo(),dP=ho(),pP=fo(),mP=po(),gP=xn(),yP=mo(),_P=Zs(),{LEVELS:bP,LEVEL_KEY:vP,LEVEL_NAMES:yo}=Me(),wP=e=>{try{return{value:hP.parse(
e,{protoAction:"remove"})}}catch(t){return{err:t}}};function EP(e){let t;if(gp(e))t=e;else{let a=wP(e);if(a.err||!gp(a.value))return e+this.EOL;t=a.value}if(this.minimumLevel){let a;this.useOnlyCustomProps?
a=this.customLevels:a=this.customLevelNames[this.minimumLevel]!==void 0;let l;if(a?l=this.customLevelNames[this.minimumLevel]:l=yo[this.minimumLevel],l||(l=typeof this.minimumLevel=="string"?yo[this.minimumLevel]:
yo[bP[this.minimumLevel].toLowerCase()]),t[this.levelKey===void 0?vP:this.levelKey]<l)return}let r=pP({log:t,context:this.context});(this.ignoreKeys||this.includeKeys)&&(t=_P({log:t,context:this.context}));
let n=dP({log:t,context:{...this.context,...this.context.customProperties}}),i=mP({log:t,context:this.context}),s=yP({log:t,context:this.context}),o="";if(this.levelFirst&&n&&(o=`${n}`),s&&o===""?o=`${s}`:
s&&(o=`${o} ${s}`),!this.levelFirst&&n&&(o.length>0?o=`${o} ${n}`:o=n),i&&(o.length>0?o=`${o} ${i}:`:o=i),o.endsWith(":")===!1&&o!==""&&(o+=":"),r!==void 0&&(o.length>0?o=`${o} ${r}`:o=r),o.length>0&&
!this.singleLine&&(o+=this.EOL),t.type==="Error"&&typeof t.stack=="string"){let a=fP({log:t,context:this.context});this.singleLine&&(o+=this.EOL),o+=a}else if(this.hideObject===!1){let a=[this.messageKey,
this.levelKey,this.timestampKey].map(c=>c.replaceAll(/\\/g,"")).filter(c=>typeof t[c]=="string"||typeof t[c]=="number"||typeof t[c]=="boolean"),l=gP({log:t,skipKeys:a,context:this.context});this.singleLine&&
!/^\s$/.test(l)&&(o+=" "),o+=l}return o}});var Ep=y((WM,Ke)=>{"use strict";var{isColorSupported:vp}=js(),SP=Df(),{Transform:xP}=D("node:stream"),OP=Vf(),kP=Gs(),{ERROR_LIKE_KEYS:wp,LEVEL_KEY:TP,LEVEL_LABEL:AP,MESSAGE_KEY:PP,TIMESTAMP_KEY:RP}=Me(),
{buildSafeSonicBoom:IP,parseFactoryOptions:LP}=up(),CP=_p(),qP={colorize:vp,colorizeObjects:!0,crlf:!1,customColors:null,customLevels:null,customPrettifiers:{},errorLikeObjectKeys:wp,errorProps:"",hideObject:!1,
ignore:"hostname",include:void 0,levelFirst:!1,levelKey:TP,levelLabel:AP,messageFormat:null,messageKey:PP,minimumLevel:void 0,singleLine:!1,timestampKey:RP,translateTime:!0,useOnlyCustomProps:!0};function bp(e){
return e==="true"?!0:e==="false"?!1:e}function NP(e){let t={...e},r=["colorize","colorizeObjects","crlf","hideObject","levelFirst","singleLine","useOnlyCustomProps"];for(let n of r)n in t&&(t[n]=bp(t[n]));
return"translateTime"in t&&(t.translateTime==="true"||t.translateTime==="false")&&(t.translateTime=bp(t.translateTime)),t}function _o(e){let t=Object.assign({},qP,e),r=NP(t),n=LP(r);return CP.bind({...n,
context:n})}function kn(e={}){let t=_o(e),r;return OP(function(n){n.on("message",function s(o){!o||o.code!=="PINO_CONFIG"||(Object.assign(e,{messageKey:o.config.messageKey,errorLikeObjectKeys:Array.from(
new Set([...e.errorLikeObjectKeys||wp,o.config.errorKey])),customLevels:o.config.levels.values}),t=_o(e),n.off("message",s))});let i=new xP({objectMode:!0,autoDestroy:!0,transform(s,o,a){let l=t(s);a(
null,l)}});return typeof e.destination=="object"&&typeof e.destination.write=="function"?r=e.destination:r=IP({dest:e.destination||1,append:e.append,mkdir:e.mkdir,sync:e.sync}),n.on("unknown",function(s){
r.write(s+`
`)}),SP(n,i,r),i},{parse:"lines",close(n,i){r.on("close",()=>{i(n)})}})}Ke.exports=kn;Ke.exports.build=kn;Ke.exports.PinoPretty=kn;Ke.exports.prettyFactory=_o;Ke.exports.colorizerFactory=kP;Ke.exports.
isColorSupported=vp;Ke.exports.default=kn});var xo=y((Eo,So)=>{(function(e,t){typeof Eo=="object"&&typeof So<"u"?So.exports=t():typeof define=="function"&&define.amd?define(t):e.Bottleneck=t()})(Eo,(function(){"use strict";var e=typeof globalThis<
"u"?globalThis:typeof window<"u"?window:typeof global<"u"?global:typeof self<"u"?self:{};function t(M){return M&&M.default||M}var r=function(M,w,d={}){var E,x,A;for(E in w)A=w[E],d[E]=(x=M[E])!=null?x:
A;return d},n=function(M,w,d={}){var E,x;for(E in M)x=M[E],w[E]!==void 0&&(d[E]=x);return d},i={load:r,overwrite:n},s;s=class{constructor(w,d){this.incr=w,this.decr=d,this._first=null,this._last=null,
this.length=0}push(w){var d;this.length++,typeof this.incr=="function"&&this.incr(),d={value:w,prev:this._last,next:null},this._last!=null?(this._last.next=d,this._last=d):this._first=this._last=d}shift(){
var w;if(this._first!=null)return this.length--,typeof this.decr=="function"&&this.decr(),w=this._first.value,(this._first=this._first.next)!=null?this._first.prev=null:this._last=null,w}first(){if(this.
_first!=null)return this._first.value}getArray(){var w,d,E;for(w=this._first,E=[];w!=null;)E.push((d=w,w=w.next,d.value));return E}forEachShift(w){var d;for(d=this.shift();d!=null;)w(d),d=this.shift()}debug(){
var w,d,E,x,A;for(w=this._first,A=[];w!=null;)A.push((d=w,w=w.next,{value:d.value,prev:(E=d.prev)!=null?E.value:void 0,next:(x=d.next)!=null?x.value:void 0}));return A}};var o=s,a;a=class{constructor(w){
if(this.instance=w,this._events={},this.instance.on!=null||this.instance.once!=null||this.instance.removeAllListeners!=null)throw new Error("An Emitter already exists for this object");this.instance.on=
(d,E)=>this._addListener(d,"many",E),this.instance.once=(d,E)=>this._addListener(d,"once",E),this.instance.removeAllListeners=(d=null)=>d!=null?delete this._events[d]:this._events={}}_addListener(w,d,E){
var x;return(x=this._events)[w]==null&&(x[w]=[]),this._events[w].push({cb:E,status:d}),this.instance}listenerCount(w){return this._events[w]!=null?this._events[w].length:0}async trigger(w,...d){var E,
x;try{return w!=="debug"&&this.trigger("debug",`Event triggered: ${w}`,d),this._events[w]==null?void 0:(this._events[w]=this._events[w].filter(function(A){return A.status!=="none"}),x=this._events[w].
map(async A=>{var R,j;if(A.status!=="none"){A.status==="once"&&(A.status="none");try{return j=typeof A.cb=="function"?A.cb(...d):void 0,typeof j?.then=="function"?await j:j}catch(H){return R=H,this.trigger(
"error",R),null}}}),(await Promise.all(x)).find(function(A){return A!=null}))}catch(A){return E=A,this.trigger("error",E),null}}};var l=a,c,u,h;c=o,u=l,h=class{constructor(w){var d;this.Events=new u(this),
this._length=0,this._lists=(function(){var E,x,A;for(A=[],d=E=1,x=w;1<=x?E<=x:E>=x;d=1<=x?++E:--E)A.push(new c((()=>this.incr()),(()=>this.decr())));return A}).call(this)}incr(){if(this._length++===0)
return this.Events.trigger("leftzero")}decr(){if(--this._length===0)return this.Events.trigger("zero")}push(w){return this._lists[w.options.priority].push(w)}queued(w){return w!=null?this._lists[w].length:
this._length}shiftAll(w){return this._lists.forEach(function(d){return d.forEachShift(w)})}getFirst(w=this._lists){var d,E,x;for(d=0,E=w.length;d<E;d++)if(x=w[d],x.length>0)return x;return[]}shiftLastFrom(w){
return this.getFirst(this._lists.slice(w).reverse()).shift()}};var m=h,p;p=class extends Error{};var f=p,g,_,b,v,O;v=10,_=5,O=i,g=f,b=class{constructor(w,d,E,x,A,R,j,H){this.task=w,this.args=d,this.rejectOnDrop=
A,this.Events=R,this._states=j,this.Promise=H,this.options=O.load(E,x),this.options.priority=this._sanitizePriority(this.options.priority),this.options.id===x.id&&(this.options.id=`${this.options.id}-${this.
_randomIndex()}`),this.promise=new this.Promise((ie,oe)=>{this._resolve=ie,this._reject=oe}),this.retryCount=0}_sanitizePriority(w){var d;return d=~~w!==w?_:w,d<0?0:d>v-1?v-1:d}_randomIndex(){return Math.
random().toString(36).slice(2)}doDrop({error:w,message:d="This job has been dropped by Bottleneck"}={}){return this._states.remove(this.options.id)?(this.rejectOnDrop&&this._reject(w??new g(d)),this.Events.
trigger("dropped",{args:this.args,options:this.options,task:this.task,promise:this.promise}),!0):!1}_assertStatus(w){var d;if(d=this._states.jobStatus(this.options.id),!(d===w||w==="DONE"&&d===null))throw new g(
`Invalid job status ${d}, expected ${w}. Please open an issue at https://github.com/SGrondin/bottleneck/issues`)}doReceive(){return this._states.start(this.options.id),this.Events.trigger("received",{
args:this.args,options:this.options})}doQueue(w,d){return this._assertStatus("RECEIVED"),this._states.next(this.options.id),this.Events.trigger("queued",{args:this.args,options:this.options,reachedHWM:w,
blocked:d})}doRun(){return this.retryCount===0?(this._assertStatus("QUEUED"),this._states.next(this.options.id)):this._assertStatus("EXECUTING"),this.Events.trigger("scheduled",{args:this.args,options:this.
options})}async doExecute(w,d,E,x){var A,R,j;this.retryCount===0?(this._assertStatus("RUNNING"),this._states.next(this.options.id)):this._assertStatus("EXECUTING"),R={args:this.args,options:this.options,
retryCount:this.retryCount},this.Events.trigger("executing",R);try{if(j=await(w!=null?w.schedule(this.options,this.task,...this.args):this.task(...this.args)),d())return this.doDone(R),await x(this.options,
R),this._assertStatus("DONE"),this._resolve(j)}catch(H){return A=H,this._onFailure(A,R,d,E,x)}}doExpire(w,d,E){var x,A;return this._states.jobStatus(this.options.id==="RUNNING")&&this._states.next(this.
options.id),this._assertStatus("EXECUTING"),A={args:this.args,options:this.options,retryCount:this.retryCount},x=new g(`This job timed out after ${this.options.expiration} ms.`),this._onFailure(x,A,w,
d,E)}async _onFailure(w,d,E,x,A){var R,j;if(E())return R=await this.Events.trigger("failed",w,d),R!=null?(j=~~R,this.Events.trigger("retry",`Retrying ${this.options.id} after ${j} ms`,d),this.retryCount++,
x(j)):(this.doDone(d),await A(this.options,d),this._assertStatus("DONE"),this._reject(w))}doDone(w){return this._assertStatus("EXECUTING"),this._states.next(this.options.id),this.Events.trigger("done",
w)}};var T=b,P,I,L;L=i,P=f,I=class{constructor(w,d,E){this.instance=w,this.storeOptions=d,this.clientId=this.instance._randomIndex(),L.load(E,E,this),this._nextRequest=this._lastReservoirRefresh=this.
_lastReservoirIncrease=Date.now(),this._running=0,this._done=0,this._unblockTime=0,this.ready=this.Promise.resolve(),this.clients={},this._startHeartbeat()}_startHeartbeat(){var w;return this.heartbeat==
null&&(this.storeOptions.reservoirRefreshInterval!=null&&this.storeOptions.reservoirRefreshAmount!=null||this.storeOptions.reservoirIncreaseInterval!=null&&this.storeOptions.reservoirIncreaseAmount!=null)?
typeof(w=this.heartbeat=setInterval(()=>{var d,E,x,A,R;if(A=Date.now(),this.storeOptions.reservoirRefreshInterval!=null&&A>=this._lastReservoirRefresh+this.storeOptions.reservoirRefreshInterval&&(this.
_lastReservoirRefresh=A,this.storeOptions.reservoir=this.storeOptions.reservoirRefreshAmount,this.instance._drainAll(this.computeCapacity())),this.storeOptions.reservoirIncreaseInterval!=null&&A>=this.
_lastReservoirIncrease+this.storeOptions.reservoirIncreaseInterval&&({reservoirIncreaseAmount:d,reservoirIncreaseMaximum:x,reservoir:R}=this.storeOptions,this._lastReservoirIncrease=A,E=x!=null?Math.min(
d,x-R):d,E>0))return this.storeOptions.reservoir+=E,this.instance._drainAll(this.computeCapacity())},this.heartbeatInterval)).unref=="function"?w.unref():void 0:clearInterval(this.heartbeat)}async __publish__(w){
return await this.yieldLoop(),this.instance.Events.trigger("message",w.toString())}async __disconnect__(w){return await this.yieldLoop(),clearInterval(this.heartbeat),this.Promise.resolve()}yieldLoop(w=0){
return new this.Promise(function(d,E){return setTimeout(d,w)})}computePenalty(){var w;return(w=this.storeOptions.penalty)!=null?w:15*this.storeOptions.minTime||5e3}async __updateSettings__(w){return await this.
yieldLoop(),L.overwrite(w,w,this.storeOptions),this._startHeartbeat(),this.instance._drainAll(this.computeCapacity()),!0}async __running__(){return await this.yieldLoop(),this._running}async __queued__(){
return await this.yieldLoop(),this.instance.queued()}async __done__(){return await this.yieldLoop(),this._done}async __groupCheck__(w){return await this.yieldLoop(),this._nextRequest+this.timeout<w}computeCapacity(){
var w,d;return{maxConcurrent:w,reservoir:d}=this.storeOptions,w!=null&&d!=null?Math.min(w-this._running,d):w!=null?w-this._running:d??null}conditionsCheck(w){var d;return d=this.computeCapacity(),d==null||
w<=d}async __incrementReservoir__(w){var d;return await this.yieldLoop(),d=this.storeOptions.reservoir+=w,this.instance._drainAll(this.computeCapacity()),d}async __currentReservoir__(){return await this.
yieldLoop(),this.storeOptions.reservoir}isBlocked(w){return this._unblockTime>=w}check(w,d){return this.conditionsCheck(w)&&this._nextRequest-d<=0}async __check__(w){var d;return await this.yieldLoop(),
d=Date.now(),this.check(w,d)}async __register__(w,d,E){var x,A;return await this.yieldLoop(),x=Date.now(),this.conditionsCheck(d)?(this._running+=d,this.storeOptions.reservoir!=null&&(this.storeOptions.
reservoir-=d),A=Math.max(this._nextRequest-x,0),this._nextRequest=x+A+this.storeOptions.minTime,{success:!0,wait:A,reservoir:this.storeOptions.reservoir}):{success:!1}}strategyIsBlock(){return this.storeOptions.
strategy===3}async __submit__(w,d){var E,x,A;if(await this.yieldLoop(),this.storeOptions.maxConcurrent!=null&&d>this.storeOptions.maxConcurrent)throw new P(`Impossible to add a job having a weight of ${d}\
 to a limiter having a maxConcurrent setting of ${this.storeOptions.maxConcurrent}`);return x=Date.now(),A=this.storeOptions.highWater!=null&&w===this.storeOptions.highWater&&!this.check(d,x),E=this.strategyIsBlock()&&
(A||this.isBlocked(x)),E&&(this._unblockTime=x+this.computePenalty(),this._nextRequest=this._unblockTime+this.storeOptions.minTime,this.instance._dropAllQueued()),{reachedHWM:A,blocked:E,strategy:this.
storeOptions.strategy}}async __free__(w,d){return await this.yieldLoop(),this._running-=d,this._done+=d,this.instance._drainAll(this.computeCapacity()),{running:this._running}}};var N=I,C,q;C=f,q=class{constructor(w){
this.status=w,this._jobs={},this.counts=this.status.map(function(){return 0})}next(w){var d,E;if(d=this._jobs[w],E=d+1,d!=null&&E<this.status.length)return this.counts[d]--,this.counts[E]++,this._jobs[w]++;
if(d!=null)return this.counts[d]--,delete this._jobs[w]}start(w){var d;return d=0,this._jobs[w]=d,this.counts[d]++}remove(w){var d;return d=this._jobs[w],d!=null&&(this.counts[d]--,delete this._jobs[w]),
d!=null}jobStatus(w){var d;return(d=this.status[this._jobs[w]])!=null?d:null}statusJobs(w){var d,E,x,A,R;if(w!=null){if(E=this.status.indexOf(w),E<0)throw new C(`status must be one of ${this.status.join(
", ")}`);x=this._jobs,A=[];for(d in x)R=x[d],R===E&&A.push(d);return A}else return Object.keys(this._jobs)}statusCounts(){return this.counts.reduce(((w,d,E)=>(w[this.status[E]]=d,w)),{})}};var W=q,G,k;
G=o,k=class{constructor(w,d){this.schedule=this.schedule.bind(this),this.name=w,this.Promise=d,this._running=0,this._queue=new G}isEmpty(){return this._queue.length===0}async _tryToRun(){var w,d,E,x,A,
R,j;if(this._running<1&&this._queue.length>0)return this._running++,{task:j,args:w,resolve:A,reject:x}=this._queue.shift(),d=await(async function(){try{return R=await j(...w),function(){return A(R)}}catch(H){
return E=H,function(){return x(E)}}})(),this._running--,this._tryToRun(),d()}schedule(w,...d){var E,x,A;return A=x=null,E=new this.Promise(function(R,j){return A=R,x=j}),this._queue.push({task:w,args:d,
resolve:A,reject:x}),this._tryToRun(),E}};var B=k,$="2.19.5",te={version:$},ae=Object.freeze({version:$,default:te}),le=()=>console.log("You must import the full version of Bottleneck in order to use \
this feature."),ne=()=>console.log("You must import the full version of Bottleneck in order to use this feature."),xe=()=>console.log("You must import the full version of Bottleneck in order to use th\
is feature."),re,Oe,he,ke,Tr,_t;_t=i,re=l,ke=le,he=ne,Tr=xe,Oe=(function(){class M{constructor(d={}){this.deleteKey=this.deleteKey.bind(this),this.limiterOptions=d,_t.load(this.limiterOptions,this.defaults,
this),this.Events=new re(this),this.instances={},this.Bottleneck=tc,this._startAutoCleanup(),this.sharedConnection=this.connection!=null,this.connection==null&&(this.limiterOptions.datastore==="redis"?
this.connection=new ke(Object.assign({},this.limiterOptions,{Events:this.Events})):this.limiterOptions.datastore==="ioredis"&&(this.connection=new he(Object.assign({},this.limiterOptions,{Events:this.
Events}))))}key(d=""){var E;return(E=this.instances[d])!=null?E:(()=>{var x;return x=this.instances[d]=new this.Bottleneck(Object.assign(this.limiterOptions,{id:`${this.id}-${d}`,timeout:this.timeout,
connection:this.connection})),this.Events.trigger("created",x,d),x})()}async deleteKey(d=""){var E,x;return x=this.instances[d],this.connection&&(E=await this.connection.__runCommand__(["del",...Tr.allKeys(
`${this.id}-${d}`)])),x!=null&&(delete this.instances[d],await x.disconnect()),x!=null||E>0}limiters(){var d,E,x,A;E=this.instances,x=[];for(d in E)A=E[d],x.push({key:d,limiter:A});return x}keys(){return Object.
keys(this.instances)}async clusterKeys(){var d,E,x,A,R,j,H,ie,oe;if(this.connection==null)return this.Promise.resolve(this.keys());for(j=[],d=null,oe=`b_${this.id}-`.length,E=9;d!==0;)for([ie,x]=await this.
connection.__runCommand__(["scan",d??0,"match",`b_${this.id}-*_settings`,"count",1e4]),d=~~ie,A=0,H=x.length;A<H;A++)R=x[A],j.push(R.slice(oe,-E));return j}_startAutoCleanup(){var d;return clearInterval(
this.interval),typeof(d=this.interval=setInterval(async()=>{var E,x,A,R,j,H;j=Date.now(),A=this.instances,R=[];for(x in A){H=A[x];try{await H._store.__groupCheck__(j)?R.push(this.deleteKey(x)):R.push(
void 0)}catch(ie){E=ie,R.push(H.Events.trigger("error",E))}}return R},this.timeout/2)).unref=="function"?d.unref():void 0}updateSettings(d={}){if(_t.overwrite(d,this.defaults,this),_t.overwrite(d,d,this.
limiterOptions),d.timeout!=null)return this._startAutoCleanup()}disconnect(d=!0){var E;if(!this.sharedConnection)return(E=this.connection)!=null?E.disconnect(d):void 0}}return M.prototype.defaults={timeout:1e3*
60*5,connection:null,Promise,id:"group-key"},M}).call(e);var Si=Oe,Wl,Hl,Vl;Vl=i,Hl=l,Wl=(function(){class M{constructor(d={}){this.options=d,Vl.load(this.options,this.defaults,this),this.Events=new Hl(
this),this._arr=[],this._resetPromise(),this._lastFlush=Date.now()}_resetPromise(){return this._promise=new this.Promise((d,E)=>this._resolve=d)}_flush(){return clearTimeout(this._timeout),this._lastFlush=
Date.now(),this._resolve(),this.Events.trigger("batch",this._arr),this._arr=[],this._resetPromise()}add(d){var E;return this._arr.push(d),E=this._promise,this._arr.length===this.maxSize?this._flush():
this.maxTime!=null&&this._arr.length===1&&(this._timeout=setTimeout(()=>this._flush(),this.maxTime)),E}}return M.prototype.defaults={maxTime:null,maxSize:null,Promise},M}).call(e);var Yw=Wl,Jw=()=>console.
log("You must import the full version of Bottleneck in order to use this feature."),Xw=t(ae),Kl,Yl,xi,Oi,Jl,ki,Xl,Ql,Zl,Ti,Te,ec=[].splice;ki=10,Yl=5,Te=i,Xl=m,Oi=T,Jl=N,Ql=Jw,xi=l,Zl=W,Ti=B,Kl=(function(){
class M{constructor(d={},...E){var x,A;this._addToQueue=this._addToQueue.bind(this),this._validateOptions(d,E),Te.load(d,this.instanceDefaults,this),this._queues=new Xl(ki),this._scheduled={},this._states=
new Zl(["RECEIVED","QUEUED","RUNNING","EXECUTING"].concat(this.trackDoneStatus?["DONE"]:[])),this._limiter=null,this.Events=new xi(this),this._submitLock=new Ti("submit",this.Promise),this._registerLock=
new Ti("register",this.Promise),A=Te.load(d,this.storeDefaults,{}),this._store=(function(){if(this.datastore==="redis"||this.datastore==="ioredis"||this.connection!=null)return x=Te.load(d,this.redisStoreDefaults,
{}),new Ql(this,A,x);if(this.datastore==="local")return x=Te.load(d,this.localStoreDefaults,{}),new Jl(this,A,x);throw new M.prototype.BottleneckError(`Invalid datastore type: ${this.datastore}`)}).call(
this),this._queues.on("leftzero",()=>{var R;return(R=this._store.heartbeat)!=null&&typeof R.ref=="function"?R.ref():void 0}),this._queues.on("zero",()=>{var R;return(R=this._store.heartbeat)!=null&&typeof R.
unref=="function"?R.unref():void 0})}_validateOptions(d,E){if(!(d!=null&&typeof d=="object"&&E.length===0))throw new M.prototype.BottleneckError("Bottleneck v2 takes a single object argument. Refer to\
 https://github.com/SGrondin/bottleneck#upgrading-to-v2 if you're upgrading from Bottleneck v1.")}ready(){return this._store.ready}clients(){return this._store.clients}channel(){return`b_${this.id}`}channel_client(){
return`b_${this.id}_${this._store.clientId}`}publish(d){return this._store.__publish__(d)}disconnect(d=!0){return this._store.__disconnect__(d)}chain(d){return this._limiter=d,this}queued(d){return this.
_queues.queued(d)}clusterQueued(){return this._store.__queued__()}empty(){return this.queued()===0&&this._submitLock.isEmpty()}running(){return this._store.__running__()}done(){return this._store.__done__()}jobStatus(d){
return this._states.jobStatus(d)}jobs(d){return this._states.statusJobs(d)}counts(){return this._states.statusCounts()}_randomIndex(){return Math.random().toString(36).slice(2)}check(d=1){return this.
_store.__check__(d)}_clearGlobalState(d){return this._scheduled[d]!=null?(clearTimeout(this._scheduled[d].expiration),delete this._scheduled[d],!0):!1}async _free(d,E,x,A){var R,j;try{if({running:j}=await this.
_store.__free__(d,x.weight),this.Events.trigger("debug",`Freed ${x.id}`,A),j===0&&this.empty())return this.Events.trigger("idle")}catch(H){return R=H,this.Events.trigger("error",R)}}_run(d,E,x){var A,
R,j;return E.doRun(),A=this._clearGlobalState.bind(this,d),j=this._run.bind(this,d,E),R=this._free.bind(this,d,E),this._scheduled[d]={timeout:setTimeout(()=>E.doExecute(this._limiter,A,j,R),x),expiration:E.
options.expiration!=null?setTimeout(function(){return E.doExpire(A,j,R)},x+E.options.expiration):void 0,job:E}}_drainOne(d){return this._registerLock.schedule(()=>{var E,x,A,R,j;return this.queued()===
0?this.Promise.resolve(null):(j=this._queues.getFirst(),{options:R,args:E}=A=j.first(),d!=null&&R.weight>d?this.Promise.resolve(null):(this.Events.trigger("debug",`Draining ${R.id}`,{args:E,options:R}),
x=this._randomIndex(),this._store.__register__(x,R.weight,R.expiration).then(({success:H,wait:ie,reservoir:oe})=>{var Ht;return this.Events.trigger("debug",`Drained ${R.id}`,{success:H,args:E,options:R}),
H?(j.shift(),Ht=this.empty(),Ht&&this.Events.trigger("empty"),oe===0&&this.Events.trigger("depleted",Ht),this._run(x,A,ie),this.Promise.resolve(R.weight)):this.Promise.resolve(null)})))})}_drainAll(d,E=0){
return this._drainOne(d).then(x=>{var A;return x!=null?(A=d!=null?d-x:d,this._drainAll(A,E+x)):this.Promise.resolve(E)}).catch(x=>this.Events.trigger("error",x))}_dropAllQueued(d){return this._queues.
shiftAll(function(E){return E.doDrop({message:d})})}stop(d={}){var E,x;return d=Te.load(d,this.stopDefaults),x=A=>{var R;return R=()=>{var j;return j=this._states.counts,j[0]+j[1]+j[2]+j[3]===A},new this.
Promise((j,H)=>R()?j():this.on("done",()=>{if(R())return this.removeAllListeners("done"),j()}))},E=d.dropWaitingJobs?(this._run=function(A,R){return R.doDrop({message:d.dropErrorMessage})},this._drainOne=
()=>this.Promise.resolve(null),this._registerLock.schedule(()=>this._submitLock.schedule(()=>{var A,R,j;R=this._scheduled;for(A in R)j=R[A],this.jobStatus(j.job.options.id)==="RUNNING"&&(clearTimeout(
j.timeout),clearTimeout(j.expiration),j.job.doDrop({message:d.dropErrorMessage}));return this._dropAllQueued(d.dropErrorMessage),x(0)}))):this.schedule({priority:ki-1,weight:0},()=>x(1)),this._receive=
function(A){return A._reject(new M.prototype.BottleneckError(d.enqueueErrorMessage))},this.stop=()=>this.Promise.reject(new M.prototype.BottleneckError("stop() has already been called")),E}async _addToQueue(d){
var E,x,A,R,j,H,ie;({args:E,options:R}=d);try{({reachedHWM:j,blocked:x,strategy:ie}=await this._store.__submit__(this.queued(),R.weight))}catch(oe){return A=oe,this.Events.trigger("debug",`Could not q\
ueue ${R.id}`,{args:E,options:R,error:A}),d.doDrop({error:A}),!1}return x?(d.doDrop(),!0):j&&(H=ie===M.prototype.strategy.LEAK?this._queues.shiftLastFrom(R.priority):ie===M.prototype.strategy.OVERFLOW_PRIORITY?
this._queues.shiftLastFrom(R.priority+1):ie===M.prototype.strategy.OVERFLOW?d:void 0,H?.doDrop(),H==null||ie===M.prototype.strategy.OVERFLOW)?(H==null&&d.doDrop(),j):(d.doQueue(j,x),this._queues.push(
d),await this._drainAll(),j)}_receive(d){return this._states.jobStatus(d.options.id)!=null?(d._reject(new M.prototype.BottleneckError(`A job with the same id already exists (id=${d.options.id})`)),!1):
(d.doReceive(),this._submitLock.schedule(this._addToQueue,d))}submit(...d){var E,x,A,R,j,H,ie;return typeof d[0]=="function"?(j=d,[x,...d]=j,[E]=ec.call(d,-1),R=Te.load({},this.jobDefaults)):(H=d,[R,x,
...d]=H,[E]=ec.call(d,-1),R=Te.load(R,this.jobDefaults)),ie=(...oe)=>new this.Promise(function(Ht,Zw){return x(...oe,function(...rc){return(rc[0]!=null?Zw:Ht)(rc)})}),A=new Oi(ie,d,R,this.jobDefaults,
this.rejectOnDrop,this.Events,this._states,this.Promise),A.promise.then(function(oe){return typeof E=="function"?E(...oe):void 0}).catch(function(oe){return Array.isArray(oe)?typeof E=="function"?E(...oe):
void 0:typeof E=="function"?E(oe):void 0}),this._receive(A)}schedule(...d){var E,x,A;return typeof d[0]=="function"?([A,...d]=d,x={}):[x,A,...d]=d,E=new Oi(A,d,x,this.jobDefaults,this.rejectOnDrop,this.
Events,this._states,this.Promise),this._receive(E),E.promise}wrap(d){var E,x;return E=this.schedule.bind(this),x=function(...A){return E(d.bind(this),...A)},x.withOptions=function(A,...R){return E(A,d,
...R)},x}async updateSettings(d={}){return await this._store.__updateSettings__(Te.overwrite(d,this.storeDefaults)),Te.overwrite(d,this.instanceDefaults,this),this}currentReservoir(){return this._store.
__currentReservoir__()}incrementReservoir(d=0){return this._store.__incrementReservoir__(d)}}return M.default=M,M.Events=xi,M.version=M.prototype.version=Xw.version,M.strategy=M.prototype.strategy={LEAK:1,
OVERFLOW:2,OVERFLOW_PRIORITY:4,BLOCK:3},M.BottleneckError=M.prototype.BottleneckError=f,M.Group=M.prototype.Group=Si,M.RedisConnection=M.prototype.RedisConnection=le,M.IORedisConnection=M.prototype.IORedisConnection=
ne,M.Batcher=M.prototype.Batcher=Yw,M.prototype.jobDefaults={priority:Yl,weight:1,expiration:null,id:"<no-id>"},M.prototype.storeDefaults={maxConcurrent:null,minTime:0,highWater:null,strategy:M.prototype.
strategy.LEAK,penalty:null,reservoir:null,reservoirRefreshInterval:null,reservoirRefreshAmount:null,reservoirIncreaseInterval:null,reservoirIncreaseAmount:null,reservoirIncreaseMaximum:null},M.prototype.
localStoreDefaults={Promise,timeout:null,heartbeatInterval:250},M.prototype.redisStoreDefaults={Promise,timeout:null,heartbeatInterval:5e3,clientTimeout:1e4,Redis:null,clientOptions:{},clusterNodes:null,
clearDatastore:!1,connection:null},M.prototype.instanceDefaults={datastore:"local",connection:null,id:"<no-id>",rejectOnDrop:!0,trackDoneStatus:!1,Promise},M.prototype.stopDefaults={enqueueErrorMessage:"\
This limiter has been stopped and cannot accept new jobs.",dropWaitingJobs:!0,dropErrorMessage:"This limiter has been stopped."},M}).call(e);var tc=Kl,Qw=tc;return Qw}))});var De=y(jo=>{"use strict";jo.load=function(e,t,r={}){var n,i,s;for(n in t)s=t[n],r[n]=(i=e[n])!=null?i:s;return r};jo.overwrite=function(e,t,r={}){var n,i;for(n in e)i=e[n],t[n]!==void 0&&(r[n]=i);return r}});var Mo=y((L2,_m)=>{"use strict";var ym;ym=class{constructor(t,r){this.incr=t,this.decr=r,this._first=null,this._last=null,this.length=0}push(t){var r;this.length++,typeof this.incr=="function"&&this.incr(),
r={value:t,prev:this._last,next:null},this._last!=null?(this._last.next=r,this._last=r):this._first=this._last=r}shift(){var t;if(this._first!=null)return this.length--,typeof this.decr=="function"&&this.
decr(),t=this._first.value,(this._first=this._first.next)!=null?this._first.prev=null:this._last=null,t}first(){if(this._first!=null)return this._first.value}getArray(){var t,r,n;for(t=this._first,n=[];t!=
null;)n.push((r=t,t=t.next,r.value));return n}forEachShift(t){var r;for(r=this.shift();r!=null;)t(r),r=this.shift()}debug(){var t,r,n,i,s;for(t=this._first,s=[];t!=null;)s.push((r=t,t=t.next,{value:r.
value,prev:(n=r.prev)!=null?n.value:void 0,next:(i=r.next)!=null?i.value:void 0}));return s}};_m.exports=ym});var ft=y((q2,Em)=>{"use strict";function bm(e,t,r,n,i,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(n,i)}function vm(e){return function(){var t=this,r=arguments;
return new Promise(function(n,i){var s=e.apply(t,r);function o(l){bm(s,n,i,o,a,"next",l)}function a(l){bm(s,n,i,o,a,"throw",l)}o(void 0)})}}var wm;wm=class{constructor(t){if(this.instance=t,this._events=
{},this.instance.on!=null||this.instance.once!=null||this.instance.removeAllListeners!=null)throw new Error("An Emitter already exists for this object");this.instance.on=(r,n)=>this._addListener(r,"ma\
ny",n),this.instance.once=(r,n)=>this._addListener(r,"once",n),this.instance.removeAllListeners=(r=null)=>r!=null?delete this._events[r]:this._events={}}_addListener(t,r,n){var i;return(i=this._events)[t]==
null&&(i[t]=[]),this._events[t].push({cb:n,status:r}),this.instance}listenerCount(t){return this._events[t]!=null?this._events[t].length:0}trigger(t,...r){var n=this;return vm(function*(){var i,s;try{
return t!=="debug"&&n.trigger("debug",`Event triggered: ${t}`,r),n._events[t]==null?void 0:(n._events[t]=n._events[t].filter(function(o){return o.status!=="none"}),s=n._events[t].map((function(){var o=vm(
function*(a){var l,c;if(a.status!=="none"){a.status==="once"&&(a.status="none");try{return c=typeof a.cb=="function"?a.cb(...r):void 0,typeof c?.then=="function"?yield c:c}catch(u){return l=u,n.trigger(
"error",l),null}}});return function(a){return o.apply(this,arguments)}})()),(yield Promise.all(s)).find(function(o){return o!=null}))}catch(o){return i=o,n.trigger("error",i),null}})()}};Em.exports=wm});var Tm=y((j2,km)=>{"use strict";var Sm,xm,Om;Sm=Mo();xm=ft();Om=class{constructor(t){var r;this.Events=new xm(this),this._length=0,this._lists=function(){var n,i,s;for(s=[],r=n=1,i=t;1<=i?n<=i:n>=i;r=
1<=i?++n:--n)s.push(new Sm(()=>this.incr(),()=>this.decr()));return s}.call(this)}incr(){if(this._length++===0)return this.Events.trigger("leftzero")}decr(){if(--this._length===0)return this.Events.trigger(
"zero")}push(t){return this._lists[t.options.priority].push(t)}queued(t){return t!=null?this._lists[t].length:this._length}shiftAll(t){return this._lists.forEach(function(r){return r.forEachShift(t)})}getFirst(t=this.
_lists){var r,n,i;for(r=0,n=t.length;r<n;r++)if(i=t[r],i.length>0)return i;return[]}shiftLastFrom(t){return this.getFirst(this._lists.slice(t).reverse()).shift()}};km.exports=Om});var qt=y((D2,Pm)=>{"use strict";var Am;Am=class extends Error{};Pm.exports=Am});var jm=y((B2,Nm)=>{"use strict";function Rm(e,t,r,n,i,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(n,i)}function Im(e){return function(){var t=this,r=arguments;
return new Promise(function(n,i){var s=e.apply(t,r);function o(l){Rm(s,n,i,o,a,"next",l)}function a(l){Rm(s,n,i,o,a,"throw",l)}o(void 0)})}}var Nn,Lm,Cm,Do,qm;Do=10;Lm=5;qm=De();Nn=qt();Cm=class{constructor(t,r,n,i,s,o,a,l){
this.task=t,this.args=r,this.rejectOnDrop=s,this.Events=o,this._states=a,this.Promise=l,this.options=qm.load(n,i),this.options.priority=this._sanitizePriority(this.options.priority),this.options.id===
i.id&&(this.options.id=`${this.options.id}-${this._randomIndex()}`),this.promise=new this.Promise((c,u)=>{this._resolve=c,this._reject=u}),this.retryCount=0}_sanitizePriority(t){var r;return r=~~t!==t?
Lm:t,r<0?0:r>Do-1?Do-1:r}_randomIndex(){return Math.random().toString(36).slice(2)}doDrop({error:t,message:r="This job has been dropped by Bottleneck"}={}){return this._states.remove(this.options.id)?
(this.rejectOnDrop&&this._reject(t??new Nn(r)),this.Events.trigger("dropped",{args:this.args,options:this.options,task:this.task,promise:this.promise}),!0):!1}_assertStatus(t){var r;if(r=this._states.
jobStatus(this.options.id),!(r===t||t==="DONE"&&r===null))throw new Nn(`Invalid job status ${r}, expected ${t}. Please open an issue at https://github.com/SGrondin/bottleneck/issues`)}doReceive(){return this.
_states.start(this.options.id),this.Events.trigger("received",{args:this.args,options:this.options})}doQueue(t,r){return this._assertStatus("RECEIVED"),this._states.next(this.options.id),this.Events.trigger(
"queued",{args:this.args,options:this.options,reachedHWM:t,blocked:r})}doRun(){return this.retryCount===0?(this._assertStatus("QUEUED"),this._states.next(this.options.id)):this._assertStatus("EXECUTIN\
G"),this.Events.trigger("scheduled",{args:this.args,options:this.options})}doExecute(t,r,n,i){var s=this;return Im(function*(){var o,a,l;s.retryCount===0?(s._assertStatus("RUNNING"),s._states.next(s.options.
id)):s._assertStatus("EXECUTING"),a={args:s.args,options:s.options,retryCount:s.retryCount},s.Events.trigger("executing",a);try{if(l=yield t!=null?t.schedule(s.options,s.task,...s.args):s.task(...s.args),
r())return s.doDone(a),yield i(s.options,a),s._assertStatus("DONE"),s._resolve(l)}catch(c){return o=c,s._onFailure(o,a,r,n,i)}})()}doExpire(t,r,n){var i,s;return this._states.jobStatus(this.options.id===
"RUNNING")&&this._states.next(this.options.id),this._assertStatus("EXECUTING"),s={args:this.args,options:this.options,retryCount:this.retryCount},i=new Nn(`This job timed out after ${this.options.expiration}\
 ms.`),this._onFailure(i,s,t,r,n)}_onFailure(t,r,n,i,s){var o=this;return Im(function*(){var a,l;if(n())return a=yield o.Events.trigger("failed",t,r),a!=null?(l=~~a,o.Events.trigger("retry",`Retrying ${o.
options.id} after ${l} ms`,r),o.retryCount++,i(l)):(o.doDone(r),yield s(o.options,r),o._assertStatus("DONE"),o._reject(t))})()}doDone(t){return this._assertStatus("EXECUTING"),this._states.next(this.options.
id),this.Events.trigger("done",t)}};Nm.exports=Cm});var Fm=y((G2,Bm)=>{"use strict";function Mm(e,t,r,n,i,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(n,i)}function fe(e){return function(){var t=this,r=arguments;
return new Promise(function(n,i){var s=e.apply(t,r);function o(l){Mm(s,n,i,o,a,"next",l)}function a(l){Mm(s,n,i,o,a,"throw",l)}o(void 0)})}}var Dm,$m,$o;$o=De();Dm=qt();$m=class{constructor(t,r,n){this.
instance=t,this.storeOptions=r,this.clientId=this.instance._randomIndex(),$o.load(n,n,this),this._nextRequest=this._lastReservoirRefresh=this._lastReservoirIncrease=Date.now(),this._running=0,this._done=
0,this._unblockTime=0,this.ready=this.Promise.resolve(),this.clients={},this._startHeartbeat()}_startHeartbeat(){var t;return this.heartbeat==null&&(this.storeOptions.reservoirRefreshInterval!=null&&this.
storeOptions.reservoirRefreshAmount!=null||this.storeOptions.reservoirIncreaseInterval!=null&&this.storeOptions.reservoirIncreaseAmount!=null)?typeof(t=this.heartbeat=setInterval(()=>{var r,n,i,s,o;if(s=
Date.now(),this.storeOptions.reservoirRefreshInterval!=null&&s>=this._lastReservoirRefresh+this.storeOptions.reservoirRefreshInterval&&(this._lastReservoirRefresh=s,this.storeOptions.reservoir=this.storeOptions.
reservoirRefreshAmount,this.instance._drainAll(this.computeCapacity())),this.storeOptions.reservoirIncreaseInterval!=null&&s>=this._lastReservoirIncrease+this.storeOptions.reservoirIncreaseInterval){var a=this.
storeOptions;if(r=a.reservoirIncreaseAmount,i=a.reservoirIncreaseMaximum,o=a.reservoir,this._lastReservoirIncrease=s,n=i!=null?Math.min(r,i-o):r,n>0)return this.storeOptions.reservoir+=n,this.instance.
_drainAll(this.computeCapacity())}},this.heartbeatInterval)).unref=="function"?t.unref():void 0:clearInterval(this.heartbeat)}__publish__(t){var r=this;return fe(function*(){return yield r.yieldLoop(),
r.instance.Events.trigger("message",t.toString())})()}__disconnect__(t){var r=this;return fe(function*(){return yield r.yieldLoop(),clearInterval(r.heartbeat),r.Promise.resolve()})()}yieldLoop(t=0){return new this.
Promise(function(r,n){return setTimeout(r,t)})}computePenalty(){var t;return(t=this.storeOptions.penalty)!=null?t:15*this.storeOptions.minTime||5e3}__updateSettings__(t){var r=this;return fe(function*(){
return yield r.yieldLoop(),$o.overwrite(t,t,r.storeOptions),r._startHeartbeat(),r.instance._drainAll(r.computeCapacity()),!0})()}__running__(){var t=this;return fe(function*(){return yield t.yieldLoop(),
t._running})()}__queued__(){var t=this;return fe(function*(){return yield t.yieldLoop(),t.instance.queued()})()}__done__(){var t=this;return fe(function*(){return yield t.yieldLoop(),t._done})()}__groupCheck__(t){
var r=this;return fe(function*(){return yield r.yieldLoop(),r._nextRequest+r.timeout<t})()}computeCapacity(){var t,r,n=this.storeOptions;return t=n.maxConcurrent,r=n.reservoir,t!=null&&r!=null?Math.min(
t-this._running,r):t!=null?t-this._running:r??null}conditionsCheck(t){var r;return r=this.computeCapacity(),r==null||t<=r}__incrementReservoir__(t){var r=this;return fe(function*(){var n;return yield r.
yieldLoop(),n=r.storeOptions.reservoir+=t,r.instance._drainAll(r.computeCapacity()),n})()}__currentReservoir__(){var t=this;return fe(function*(){return yield t.yieldLoop(),t.storeOptions.reservoir})()}isBlocked(t){
return this._unblockTime>=t}check(t,r){return this.conditionsCheck(t)&&this._nextRequest-r<=0}__check__(t){var r=this;return fe(function*(){var n;return yield r.yieldLoop(),n=Date.now(),r.check(t,n)})()}__register__(t,r,n){
var i=this;return fe(function*(){var s,o;return yield i.yieldLoop(),s=Date.now(),i.conditionsCheck(r)?(i._running+=r,i.storeOptions.reservoir!=null&&(i.storeOptions.reservoir-=r),o=Math.max(i._nextRequest-
s,0),i._nextRequest=s+o+i.storeOptions.minTime,{success:!0,wait:o,reservoir:i.storeOptions.reservoir}):{success:!1}})()}strategyIsBlock(){return this.storeOptions.strategy===3}__submit__(t,r){var n=this;
return fe(function*(){var i,s,o;if(yield n.yieldLoop(),n.storeOptions.maxConcurrent!=null&&r>n.storeOptions.maxConcurrent)throw new Dm(`Impossible to add a job having a weight of ${r} to a limiter hav\
ing a maxConcurrent setting of ${n.storeOptions.maxConcurrent}`);return s=Date.now(),o=n.storeOptions.highWater!=null&&t===n.storeOptions.highWater&&!n.check(r,s),i=n.strategyIsBlock()&&(o||n.isBlocked(
s)),i&&(n._unblockTime=s+n.computePenalty(),n._nextRequest=n._unblockTime+n.storeOptions.minTime,n.instance._dropAllQueued()),{reachedHWM:o,blocked:i,strategy:n.storeOptions.strategy}})()}__free__(t,r){
var n=this;return fe(function*(){return yield n.yieldLoop(),n._running-=r,n._done+=r,n.instance._drainAll(n.computeCapacity()),{running:n._running}})()}};Bm.exports=$m});var Gm=y((z2,LR)=>{LR.exports={"blacklist_client.lua":`local blacklist = ARGV[num_static_argv + 1]

if redis.call('zscore', client_last_seen_key, blacklist) then
  redis.call('zadd', client_last_seen_key, 0, blacklist)
end


return {}
`,"check.lua":`local weight = tonumber(ARGV[num_static_argv + 1])

local capacity = process_tick(now, false)['capacity']
local nextRequest = tonumber(redis.call('hget', settings_key, 'nextRequest'))

return conditions_check(capacity, weight) and nextRequest - now <= 0
`,"conditions_check.lua":`local conditions_check = function (capacity, weight)
  return capacity == nil or weight <= capacity
end
`,"current_reservoir.lua":`return process_tick(now, false)['reservoir']
`,"done.lua":`process_tick(now, false)

return tonumber(redis.call('hget', settings_key, 'done'))
`,"free.lua":`local index = ARGV[num_static_argv + 1]

redis.call('zadd', job_expirations_key, 0, index)

return process_tick(now, false)['running']
`,"get_time.lua":`redis.replicate_commands()

local get_time = function ()
  local time = redis.call('time')

  return tonumber(time[1]..string.sub(time[2], 1, 3))
end
`,"group_check.lua":`return not (redis.call('exists', settings_key) == 1)
`,"heartbeat.lua":`process_tick(now, true)
`,"increment_reservoir.lua":`local incr = tonumber(ARGV[num_static_argv + 1])

redis.call('hincrby', settings_key, 'reservoir', incr)

local reservoir = process_tick(now, true)['reservoir']

local groupTimeout = tonumber(redis.call('hget', settings_key, 'groupTimeout'))
refresh_expiration(0, 0, groupTimeout)

return reservoir
`,"init.lua":`local clear = tonumber(ARGV[num_static_argv + 1])
local limiter_version = ARGV[num_static_argv + 2]
local num_local_argv = num_static_argv + 2

if clear == 1 then
  redis.call('del', unpack(KEYS))
end

if redis.call('exists', settings_key) == 0 then
  -- Create
  local args = {'hmset', settings_key}

  for i = num_local_argv + 1, #ARGV do
    table.insert(args, ARGV[i])
  end

  redis.call(unpack(args))
  redis.call('hmset', settings_key,
    'nextRequest', now,
    'lastReservoirRefresh', now,
    'lastReservoirIncrease', now,
    'running', 0,
    'done', 0,
    'unblockTime', 0,
    'capacityPriorityCounter', 0
  )

else
  -- Apply migrations
  local settings = redis.call('hmget', settings_key,
    'id',
    'version'
  )
  local id = settings[1]
  local current_version = settings[2]

  if current_version ~= limiter_version then
    local version_digits = {}
    for k, v in string.gmatch(current_version, "([^.]+)") do
      table.insert(version_digits, tonumber(k))
    end

    -- 2.10.0
    if version_digits[2] < 10 then
      redis.call('hsetnx', settings_key, 'reservoirRefreshInterval', '')
      redis.call('hsetnx', settings_key, 'reservoirRefreshAmount', '')
      redis.call('hsetnx', settings_key, 'lastReservoirRefresh', '')
      redis.call('hsetnx', settings_key, 'done', 0)
      redis.call('hset', settings_key, 'version', '2.10.0')
    end

    -- 2.11.1
    if version_digits[2] < 11 or (version_digits[2] == 11 and version_digits[3] < 1) then
      if redis.call('hstrlen', settings_key, 'lastReservoirRefresh') == 0 then
        redis.call('hmset', settings_key,
          'lastReservoirRefresh', now,
          'version', '2.11.1'
        )
      end
    end

    -- 2.14.0
    if version_digits[2] < 14 then
      local old_running_key = 'b_'..id..'_running'
      local old_executing_key = 'b_'..id..'_executing'

      if redis.call('exists', old_running_key) == 1 then
        redis.call('rename', old_running_key, job_weights_key)
      end
      if redis.call('exists', old_executing_key) == 1 then
        redis.call('rename', old_executing_key, job_expirations_key)
      end
      redis.call('hset', settings_key, 'version', '2.14.0')
    end

    -- 2.15.2
    if version_digits[2] < 15 or (version_digits[2] == 15 and version_digits[3] < 2) then
      redis.call('hsetnx', settings_key, 'capacityPriorityCounter', 0)
      redis.call('hset', settings_key, 'version', '2.15.2')
    end

    -- 2.17.0
    if version_digits[2] < 17 then
      redis.call('hsetnx', settings_key, 'clientTimeout', 10000)
      redis.call('hset', settings_key, 'version', '2.17.0')
    end

    -- 2.18.0
    if version_digits[2] < 18 then
      redis.call('hsetnx', settings_key, 'reservoirIncreaseInterval', '')
      redis.call('hsetnx', settings_key, 'reservoirIncreaseAmount', '')
      redis.call('hsetnx', settings_key, 'reservoirIncreaseMaximum', '')
      redis.call('hsetnx', settings_key, 'lastReservoirIncrease', now)
      redis.call('hset', settings_key, 'version', '2.18.0')
    end

  end

  process_tick(now, false)
end

local groupTimeout = tonumber(redis.call('hget', settings_key, 'groupTimeout'))
refresh_expiration(0, 0, groupTimeout)

return {}
`,"process_tick.lua":`local process_tick = function (now, always_publish)

  local compute_capacity = function (maxConcurrent, running, reservoir)
    if maxConcurrent ~= nil and reservoir ~= nil then
      return math.min((maxConcurrent - running), reservoir)
    elseif maxConcurrent ~= nil then
      return maxConcurrent - running
    elseif reservoir ~= nil then
      return reservoir
    else
      return nil
    end
  end

  local settings = redis.call('hmget', settings_key,
    'id',
    'maxConcurrent',
    'running',
    'reservoir',
    'reservoirRefreshInterval',
    'reservoirRefreshAmount',
    'lastReservoirRefresh',
    'reservoirIncreaseInterval',
    'reservoirIncreaseAmount',
    'reservoirIncreaseMaximum',
    'lastReservoirIncrease',
    'capacityPriorityCounter',
    'clientTimeout'
  )
  local id = settings[1]
  local maxConcurrent = tonumber(settings[2])
  local running = tonumber(settings[3])
  local reservoir = tonumber(settings[4])
  local reservoirRefreshInterval = tonumber(settings[5])
  local reservoirRefreshAmount = tonumber(settings[6])
  local lastReservoirRefresh = tonumber(settings[7])
  local reservoirIncreaseInterval = tonumber(settings[8])
  local reservoirIncreaseAmount = tonumber(settings[9])
  local reservoirIncreaseMaximum = tonumber(settings[10])
  local lastReservoirIncrease = tonumber(settings[11])
  local capacityPriorityCounter = tonumber(settings[12])
  local clientTimeout = tonumber(settings[13])

  local initial_capacity = compute_capacity(maxConcurrent, running, reservoir)

  --
  -- Process 'running' changes
  --
  local expired = redis.call('zrangebyscore', job_expirations_key, '-inf', '('..now)

  if #expired > 0 then
    redis.call('zremrangebyscore', job_expirations_key, '-inf', '('..now)

    local flush_batch = function (batch, acc)
      local weights = redis.call('hmget', job_weights_key, unpack(batch))
                      redis.call('hdel',  job_weights_key, unpack(batch))
      local clients = redis.call('hmget', job_clients_key, unpack(batch))
                      redis.call('hdel',  job_clients_key, unpack(batch))

      -- Calculate sum of removed weights
      for i = 1, #weights do
        acc['total'] = acc['total'] + (tonumber(weights[i]) or 0)
      end

      -- Calculate sum of removed weights by client
      local client_weights = {}
      for i = 1, #clients do
        local removed = tonumber(weights[i]) or 0
        if removed > 0 then
          acc['client_weights'][clients[i]] = (acc['client_weights'][clients[i]] or 0) + removed
        end
      end
    end

    local acc = {
      ['total'] = 0,
      ['client_weights'] = {}
    }
    local batch_size = 1000

    -- Compute changes to Zsets and apply changes to Hashes
    for i = 1, #expired, batch_size do
      local batch = {}
      for j = i, math.min(i + batch_size - 1, #expired) do
        table.insert(batch, expired[j])
      end

      flush_batch(batch, acc)
    end

    -- Apply changes to Zsets
    if acc['total'] > 0 then
      redis.call('hincrby', settings_key, 'done', acc['total'])
      running = tonumber(redis.call('hincrby', settings_key, 'running', -acc['total']))
    end

    for client, weight in pairs(acc['client_weights']) do
      redis.call('zincrby', client_running_key, -weight, client)
    end
  end

  --
  -- Process 'reservoir' changes
  --
  local reservoirRefreshActive = reservoirRefreshInterval ~= nil and reservoirRefreshAmount ~= nil
  if reservoirRefreshActive and now >= lastReservoirRefresh + reservoirRefreshInterval then
    reservoir = reservoirRefreshAmount
    redis.call('hmset', settings_key,
      'reservoir', reservoir,
      'lastReservoirRefresh', now
    )
  end

  local reservoirIncreaseActive = reservoirIncreaseInterval ~= nil and reservoirIncreaseAmount ~= nil
  if reservoirIncreaseActive and now >= lastReservoirIncrease + reservoirIncreaseInterval then
    local num_intervals = math.floor((now - lastReservoirIncrease) / reservoirIncreaseInterval)
    local incr = reservoirIncreaseAmount * num_intervals
    if reservoirIncreaseMaximum ~= nil then
      incr = math.min(incr, reservoirIncreaseMaximum - (reservoir or 0))
    end
    if incr > 0 then
      reservoir = (reservoir or 0) + incr
    end
    redis.call('hmset', settings_key,
      'reservoir', reservoir,
      'lastReservoirIncrease', lastReservoirIncrease + (num_intervals * reservoirIncreaseInterval)
    )
  end

  --
  -- Clear unresponsive clients
  --
  local unresponsive = redis.call('zrangebyscore', client_last_seen_key, '-inf', (now - clientTimeout))
  local unresponsive_lookup = {}
  local terminated_clients = {}
  for i = 1, #unresponsive do
    unresponsive_lookup[unresponsive[i]] = true
    if tonumber(redis.call('zscore', client_running_key, unresponsive[i])) == 0 then
      table.insert(terminated_clients, unresponsive[i])
    end
  end
  if #terminated_clients > 0 then
    redis.call('zrem', client_running_key,         unpack(terminated_clients))
    redis.call('hdel', client_num_queued_key,      unpack(terminated_clients))
    redis.call('zrem', client_last_registered_key, unpack(terminated_clients))
    redis.call('zrem', client_last_seen_key,       unpack(terminated_clients))
  end

  --
  -- Broadcast capacity changes
  --
  local final_capacity = compute_capacity(maxConcurrent, running, reservoir)

  if always_publish or (initial_capacity ~= nil and final_capacity == nil) then
    -- always_publish or was not unlimited, now unlimited
    redis.call('publish', 'b_'..id, 'capacity:'..(final_capacity or ''))

  elseif initial_capacity ~= nil and final_capacity ~= nil and final_capacity > initial_capacity then
    -- capacity was increased
    -- send the capacity message to the limiter having the lowest number of running jobs
    -- the tiebreaker is the limiter having not registered a job in the longest time

    local lowest_concurrency_value = nil
    local lowest_concurrency_clients = {}
    local lowest_concurrency_last_registered = {}
    local client_concurrencies = redis.call('zrange', client_running_key, 0, -1, 'withscores')

    for i = 1, #client_concurrencies, 2 do
      local client = client_concurrencies[i]
      local concurrency = tonumber(client_concurrencies[i+1])

      if (
        lowest_concurrency_value == nil or lowest_concurrency_value == concurrency
      ) and (
        not unresponsive_lookup[client]
      ) and (
        tonumber(redis.call('hget', client_num_queued_key, client)) > 0
      ) then
        lowest_concurrency_value = concurrency
        table.insert(lowest_concurrency_clients, client)
        local last_registered = tonumber(redis.call('zscore', client_last_registered_key, client))
        table.insert(lowest_concurrency_last_registered, last_registered)
      end
    end

    if #lowest_concurrency_clients > 0 then
      local position = 1
      local earliest = lowest_concurrency_last_registered[1]

      for i,v in ipairs(lowest_concurrency_last_registered) do
        if v < earliest then
          position = i
          earliest = v
        end
      end

      local next_client = lowest_concurrency_clients[position]
      redis.call('publish', 'b_'..id,
        'capacity-priority:'..(final_capacity or '')..
        ':'..next_client..
        ':'..capacityPriorityCounter
      )
      redis.call('hincrby', settings_key, 'capacityPriorityCounter', '1')
    else
      redis.call('publish', 'b_'..id, 'capacity:'..(final_capacity or ''))
    end
  end

  return {
    ['capacity'] = final_capacity,
    ['running'] = running,
    ['reservoir'] = reservoir
  }
end
`,"queued.lua":`local clientTimeout = tonumber(redis.call('hget', settings_key, 'clientTimeout'))
local valid_clients = redis.call('zrangebyscore', client_last_seen_key, (now - clientTimeout), 'inf')
local client_queued = redis.call('hmget', client_num_queued_key, unpack(valid_clients))

local sum = 0
for i = 1, #client_queued do
  sum = sum + tonumber(client_queued[i])
end

return sum
`,"refresh_expiration.lua":`local refresh_expiration = function (now, nextRequest, groupTimeout)

  if groupTimeout ~= nil then
    local ttl = (nextRequest + groupTimeout) - now

    for i = 1, #KEYS do
      redis.call('pexpire', KEYS[i], ttl)
    end
  end

end
`,"refs.lua":`local settings_key = KEYS[1]
local job_weights_key = KEYS[2]
local job_expirations_key = KEYS[3]
local job_clients_key = KEYS[4]
local client_running_key = KEYS[5]
local client_num_queued_key = KEYS[6]
local client_last_registered_key = KEYS[7]
local client_last_seen_key = KEYS[8]

local now = tonumber(ARGV[1])
local client = ARGV[2]

local num_static_argv = 2
`,"register.lua":`local index = ARGV[num_static_argv + 1]
local weight = tonumber(ARGV[num_static_argv + 2])
local expiration = tonumber(ARGV[num_static_argv + 3])

local state = process_tick(now, false)
local capacity = state['capacity']
local reservoir = state['reservoir']

local settings = redis.call('hmget', settings_key,
  'nextRequest',
  'minTime',
  'groupTimeout'
)
local nextRequest = tonumber(settings[1])
local minTime = tonumber(settings[2])
local groupTimeout = tonumber(settings[3])

if conditions_check(capacity, weight) then

  redis.call('hincrby', settings_key, 'running', weight)
  redis.call('hset', job_weights_key, index, weight)
  if expiration ~= nil then
    redis.call('zadd', job_expirations_key, now + expiration, index)
  end
  redis.call('hset', job_clients_key, index, client)
  redis.call('zincrby', client_running_key, weight, client)
  redis.call('hincrby', client_num_queued_key, client, -1)
  redis.call('zadd', client_last_registered_key, now, client)

  local wait = math.max(nextRequest - now, 0)
  local newNextRequest = now + wait + minTime

  if reservoir == nil then
    redis.call('hset', settings_key,
      'nextRequest', newNextRequest
    )
  else
    reservoir = reservoir - weight
    redis.call('hmset', settings_key,
      'reservoir', reservoir,
      'nextRequest', newNextRequest
    )
  end

  refresh_expiration(now, newNextRequest, groupTimeout)

  return {true, wait, reservoir}

else
  return {false}
end
`,"register_client.lua":`local queued = tonumber(ARGV[num_static_argv + 1])

-- Could have been re-registered concurrently
if not redis.call('zscore', client_last_seen_key, client) then
  redis.call('zadd', client_running_key, 0, client)
  redis.call('hset', client_num_queued_key, client, queued)
  redis.call('zadd', client_last_registered_key, 0, client)
end

redis.call('zadd', client_last_seen_key, now, client)

return {}
`,"running.lua":`return process_tick(now, false)['running']
`,"submit.lua":`local queueLength = tonumber(ARGV[num_static_argv + 1])
local weight = tonumber(ARGV[num_static_argv + 2])

local capacity = process_tick(now, false)['capacity']

local settings = redis.call('hmget', settings_key,
  'id',
  'maxConcurrent',
  'highWater',
  'nextRequest',
  'strategy',
  'unblockTime',
  'penalty',
  'minTime',
  'groupTimeout'
)
local id = settings[1]
local maxConcurrent = tonumber(settings[2])
local highWater = tonumber(settings[3])
local nextRequest = tonumber(settings[4])
local strategy = tonumber(settings[5])
local unblockTime = tonumber(settings[6])
local penalty = tonumber(settings[7])
local minTime = tonumber(settings[8])
local groupTimeout = tonumber(settings[9])

if maxConcurrent ~= nil and weight > maxConcurrent then
  return redis.error_reply('OVERWEIGHT:'..weight..':'..maxConcurrent)
end

local reachedHWM = (highWater ~= nil and queueLength == highWater
  and not (
    conditions_check(capacity, weight)
    and nextRequest - now <= 0
  )
)

local blocked = strategy == 3 and (reachedHWM or unblockTime >= now)

if blocked then
  local computedPenalty = penalty
  if computedPenalty == nil then
    if minTime == 0 then
      computedPenalty = 5000
    else
      computedPenalty = 15 * minTime
    end
  end

  local newNextRequest = now + computedPenalty + minTime

  redis.call('hmset', settings_key,
    'unblockTime', now + computedPenalty,
    'nextRequest', newNextRequest
  )

  local clients_queued_reset = redis.call('hkeys', client_num_queued_key)
  local queued_reset = {}
  for i = 1, #clients_queued_reset do
    table.insert(queued_reset, clients_queued_reset[i])
    table.insert(queued_reset, 0)
  end
  redis.call('hmset', client_num_queued_key, unpack(queued_reset))

  redis.call('publish', 'b_'..id, 'blocked:')

  refresh_expiration(now, newNextRequest, groupTimeout)
end

if not blocked and not reachedHWM then
  redis.call('hincrby', client_num_queued_key, client, 1)
end

return {reachedHWM, blocked, strategy}
`,"update_settings.lua":`local args = {'hmset', settings_key}

for i = num_static_argv + 1, #ARGV do
  table.insert(args, ARGV[i])
end

redis.call(unpack(args))

process_tick(now, true)

local groupTimeout = tonumber(redis.call('hget', settings_key, 'groupTimeout'))
refresh_expiration(0, 0, groupTimeout)

return {}
`,"validate_client.lua":`if not redis.call('zscore', client_last_seen_key, client) then
  return redis.error_reply('UNKNOWN_CLIENT')
end

redis.call('zadd', client_last_seen_key, now, client)
`,"validate_keys.lua":`if not (redis.call('exists', settings_key) == 1) then
  return redis.error_reply('SETTINGS_KEY_NOT_FOUND')
end
`}});var Dn=y(Z=>{"use strict";var jn,X,Mn;X=Gm();jn={refs:X["refs.lua"],validate_keys:X["validate_keys.lua"],validate_client:X["validate_client.lua"],refresh_expiration:X["refresh_expiration.lua"],process_tick:X["\
process_tick.lua"],conditions_check:X["conditions_check.lua"],get_time:X["get_time.lua"]};Z.allKeys=function(e){return[`b_${e}_settings`,`b_${e}_job_weights`,`b_${e}_job_expirations`,`b_${e}_job_clien\
ts`,`b_${e}_client_running`,`b_${e}_client_num_queued`,`b_${e}_client_last_registered`,`b_${e}_client_last_seen`]};Mn={init:{keys:Z.allKeys,headers:["process_tick"],refresh_expiration:!0,code:X["init.\
lua"]},group_check:{keys:Z.allKeys,headers:[],refresh_expiration:!1,code:X["group_check.lua"]},register_client:{keys:Z.allKeys,headers:["validate_keys"],refresh_expiration:!1,code:X["register_client.l\
ua"]},blacklist_client:{keys:Z.allKeys,headers:["validate_keys","validate_client"],refresh_expiration:!1,code:X["blacklist_client.lua"]},heartbeat:{keys:Z.allKeys,headers:["validate_keys","validate_cl\
ient","process_tick"],refresh_expiration:!1,code:X["heartbeat.lua"]},update_settings:{keys:Z.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,code:X["update_set\
tings.lua"]},running:{keys:Z.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!1,code:X["running.lua"]},queued:{keys:Z.allKeys,headers:["validate_keys","validate_c\
lient"],refresh_expiration:!1,code:X["queued.lua"]},done:{keys:Z.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!1,code:X["done.lua"]},check:{keys:Z.allKeys,headers:[
"validate_keys","validate_client","process_tick","conditions_check"],refresh_expiration:!1,code:X["check.lua"]},submit:{keys:Z.allKeys,headers:["validate_keys","validate_client","process_tick","condit\
ions_check"],refresh_expiration:!0,code:X["submit.lua"]},register:{keys:Z.allKeys,headers:["validate_keys","validate_client","process_tick","conditions_check"],refresh_expiration:!0,code:X["register.l\
ua"]},free:{keys:Z.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,code:X["free.lua"]},current_reservoir:{keys:Z.allKeys,headers:["validate_keys","validate_cli\
ent","process_tick"],refresh_expiration:!1,code:X["current_reservoir.lua"]},increment_reservoir:{keys:Z.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,code:X["\
increment_reservoir.lua"]}};Z.names=Object.keys(Mn);Z.keys=function(e,t){return Mn[e].keys(t)};Z.payload=function(e){var t;return t=Mn[e],Array.prototype.concat(jn.refs,t.headers.map(function(r){return jn[r]}),
t.refresh_expiration?jn.refresh_expiration:"",t.code).join(`
`)}});var $n=y((exports,module)=>{"use strict";function asyncGeneratorStep(e,t,r,n,i,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(n,i)}function _asyncToGenerator(e){
return function(){var t=this,r=arguments;return new Promise(function(n,i){var s=e.apply(t,r);function o(l){asyncGeneratorStep(s,n,i,o,a,"next",l)}function a(l){asyncGeneratorStep(s,n,i,o,a,"throw",l)}
o(void 0)})}}var Events,RedisConnection,Scripts,parser;parser=De();Events=ft();Scripts=Dn();RedisConnection=function(){class RedisConnection{constructor(options={}){parser.load(options,this.defaults,this),
this.Redis==null&&(this.Redis=eval("require")("redis")),this.Events==null&&(this.Events=new Events(this)),this.terminated=!1,this.client==null&&(this.client=this.Redis.createClient(this.clientOptions)),
this.subscriber=this.client.duplicate(),this.limiters={},this.shas={},this.ready=this.Promise.all([this._setup(this.client,!1),this._setup(this.subscriber,!0)]).then(()=>this._loadScripts()).then(()=>({
client:this.client,subscriber:this.subscriber}))}_setup(e,t){return e.setMaxListeners(0),new this.Promise((r,n)=>(e.on("error",i=>this.Events.trigger("error",i)),t&&e.on("message",(i,s)=>{var o;return(o=
this.limiters[i])!=null?o._store.onMessage(i,s):void 0}),e.ready?r():e.once("ready",r)))}_loadScript(e){return new this.Promise((t,r)=>{var n;return n=Scripts.payload(e),this.client.multi([["script","\
load",n]]).exec((i,s)=>i!=null?r(i):(this.shas[e]=s[0],t(s[0])))})}_loadScripts(){return this.Promise.all(Scripts.names.map(e=>this._loadScript(e)))}__runCommand__(e){var t=this;return _asyncToGenerator(
function*(){return yield t.ready,new t.Promise((r,n)=>t.client.multi([e]).exec_atomic(function(i,s){return i!=null?n(i):r(s[0])}))})()}__addLimiter__(e){return this.Promise.all([e.channel(),e.channel_client()].
map(t=>new this.Promise((r,n)=>{var i;return i=s=>{if(s===t)return this.subscriber.removeListener("subscribe",i),this.limiters[t]=e,r()},this.subscriber.on("subscribe",i),this.subscriber.subscribe(t)})))}__removeLimiter__(e){
var t=this;return this.Promise.all([e.channel(),e.channel_client()].map((function(){var r=_asyncToGenerator(function*(n){return t.terminated||(yield new t.Promise((i,s)=>t.subscriber.unsubscribe(n,function(o,a){
if(o!=null)return s(o);if(a===n)return i()}))),delete t.limiters[n]});return function(n){return r.apply(this,arguments)}})()))}__scriptArgs__(e,t,r,n){var i;return i=Scripts.keys(e,t),[this.shas[e],i.
length].concat(i,r,n)}__scriptFn__(e){return this.client.evalsha.bind(this.client)}disconnect(e=!0){var t,r,n,i;for(i=Object.keys(this.limiters),t=0,n=i.length;t<n;t++)r=i[t],clearInterval(this.limiters[r].
_store.heartbeat);return this.limiters={},this.terminated=!0,this.client.end(e),this.subscriber.end(e),this.Promise.resolve()}}return RedisConnection.prototype.datastore="redis",RedisConnection.prototype.
defaults={Redis:null,clientOptions:{},client:null,Promise,Events:null},RedisConnection}.call(void 0);module.exports=RedisConnection});var Bn=y((exports,module)=>{"use strict";function _slicedToArray(e,t){return _arrayWithHoles(e)||_iterableToArrayLimit(e,t)||_nonIterableRest()}function _nonIterableRest(){throw new TypeError("Invalid\
 attempt to destructure non-iterable instance")}function _iterableToArrayLimit(e,t){var r=[],n=!0,i=!1,s=void 0;try{for(var o=e[Symbol.iterator](),a;!(n=(a=o.next()).done)&&(r.push(a.value),!(t&&r.length===
t));n=!0);}catch(l){i=!0,s=l}finally{try{!n&&o.return!=null&&o.return()}finally{if(i)throw s}}return r}function _arrayWithHoles(e){if(Array.isArray(e))return e}function asyncGeneratorStep(e,t,r,n,i,s,o){
try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(n,i)}function _asyncToGenerator(e){return function(){var t=this,r=arguments;return new Promise(function(n,i){var s=e.
apply(t,r);function o(l){asyncGeneratorStep(s,n,i,o,a,"next",l)}function a(l){asyncGeneratorStep(s,n,i,o,a,"throw",l)}o(void 0)})}}var Events,IORedisConnection,Scripts,parser;parser=De();Events=ft();Scripts=
Dn();IORedisConnection=function(){class IORedisConnection{constructor(options={}){parser.load(options,this.defaults,this),this.Redis==null&&(this.Redis=eval("require")("ioredis")),this.Events==null&&(this.
Events=new Events(this)),this.terminated=!1,this.clusterNodes!=null?(this.client=new this.Redis.Cluster(this.clusterNodes,this.clientOptions),this.subscriber=new this.Redis.Cluster(this.clusterNodes,this.
clientOptions)):this.client!=null&&this.client.duplicate==null?this.subscriber=new this.Redis.Cluster(this.client.startupNodes,this.client.options):(this.client==null&&(this.client=new this.Redis(this.
clientOptions)),this.subscriber=this.client.duplicate()),this.limiters={},this.ready=this.Promise.all([this._setup(this.client,!1),this._setup(this.subscriber,!0)]).then(()=>(this._loadScripts(),{client:this.
client,subscriber:this.subscriber}))}_setup(e,t){return e.setMaxListeners(0),new this.Promise((r,n)=>(e.on("error",i=>this.Events.trigger("error",i)),t&&e.on("message",(i,s)=>{var o;return(o=this.limiters[i])!=
null?o._store.onMessage(i,s):void 0}),e.status==="ready"?r():e.once("ready",r)))}_loadScripts(){return Scripts.names.forEach(e=>this.client.defineCommand(e,{lua:Scripts.payload(e)}))}__runCommand__(e){
var t=this;return _asyncToGenerator(function*(){var r,n;yield t.ready;var i=yield t.client.pipeline([e]).exec(),s=_slicedToArray(i,1),o=_slicedToArray(s[0],2);return r=o[0],n=o[1],n})()}__addLimiter__(e){
return this.Promise.all([e.channel(),e.channel_client()].map(t=>new this.Promise((r,n)=>this.subscriber.subscribe(t,()=>(this.limiters[t]=e,r())))))}__removeLimiter__(e){var t=this;return[e.channel(),
e.channel_client()].forEach((function(){var r=_asyncToGenerator(function*(n){return t.terminated||(yield t.subscriber.unsubscribe(n)),delete t.limiters[n]});return function(n){return r.apply(this,arguments)}})())}__scriptArgs__(e,t,r,n){
var i;return i=Scripts.keys(e,t),[i.length].concat(i,r,n)}__scriptFn__(e){return this.client[e].bind(this.client)}disconnect(e=!0){var t,r,n,i;for(i=Object.keys(this.limiters),t=0,n=i.length;t<n;t++)r=
i[t],clearInterval(this.limiters[r]._store.heartbeat);return this.limiters={},this.terminated=!0,e?this.Promise.all([this.client.quit(),this.subscriber.quit()]):(this.client.disconnect(),this.subscriber.
disconnect(),this.Promise.resolve())}}return IORedisConnection.prototype.datastore="ioredis",IORedisConnection.prototype.defaults={Redis:null,clientOptions:{},clusterNodes:null,client:null,Promise,Events:null},
IORedisConnection}.call(void 0);module.exports=IORedisConnection});var Ym=y((H2,Km)=>{"use strict";function Fn(e,t){return NR(e)||qR(e,t)||CR()}function CR(){throw new TypeError("Invalid attempt to destructure non-iterable instance")}function qR(e,t){var r=[],n=!0,i=!1,
s=void 0;try{for(var o=e[Symbol.iterator](),a;!(n=(a=o.next()).done)&&(r.push(a.value),!(t&&r.length===t));n=!0);}catch(l){i=!0,s=l}finally{try{!n&&o.return!=null&&o.return()}finally{if(i)throw s}}return r}
function NR(e){if(Array.isArray(e))return e}function zm(e,t,r,n,i,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(n,i)}function Ie(e){return function(){var t=this,
r=arguments;return new Promise(function(n,i){var s=e.apply(t,r);function o(l){zm(s,n,i,o,a,"next",l)}function a(l){zm(s,n,i,o,a,"throw",l)}o(void 0)})}}var Um,Wm,Hm,Vm,Bo;Bo=De();Um=qt();Hm=$n();Wm=Bn();
Vm=class{constructor(t,r,n){this.instance=t,this.storeOptions=r,this.originalId=this.instance.id,this.clientId=this.instance._randomIndex(),Bo.load(n,n,this),this.clients={},this.capacityPriorityCounters=
{},this.sharedConnection=this.connection!=null,this.connection==null&&(this.connection=this.instance.datastore==="redis"?new Hm({Redis:this.Redis,clientOptions:this.clientOptions,Promise:this.Promise,
Events:this.instance.Events}):this.instance.datastore==="ioredis"?new Wm({Redis:this.Redis,clientOptions:this.clientOptions,clusterNodes:this.clusterNodes,Promise:this.Promise,Events:this.instance.Events}):
void 0),this.instance.connection=this.connection,this.instance.datastore=this.connection.datastore,this.ready=this.connection.ready.then(i=>(this.clients=i,this.runScript("init",this.prepareInitSettings(
this.clearDatastore)))).then(()=>this.connection.__addLimiter__(this.instance)).then(()=>this.runScript("register_client",[this.instance.queued()])).then(()=>{var i;return typeof(i=this.heartbeat=setInterval(
()=>this.runScript("heartbeat",[]).catch(s=>this.instance.Events.trigger("error",s)),this.heartbeatInterval)).unref=="function"&&i.unref(),this.clients})}__publish__(t){var r=this;return Ie(function*(){
var n,i=yield r.ready;return n=i.client,n.publish(r.instance.channel(),`message:${t.toString()}`)})()}onMessage(t,r){var n=this;return Ie(function*(){var i,s,o,a,l,c,u,h,m,p;try{u=r.indexOf(":");var f=[
r.slice(0,u),r.slice(u+1)];if(p=f[0],o=f[1],p==="capacity")return yield n.instance._drainAll(o.length>0?~~o:void 0);if(p==="capacity-priority"){var g=o.split(":"),_=Fn(g,3);return m=_[0],h=_[1],s=_[2],
i=m.length>0?~~m:void 0,h===n.clientId?(a=yield n.instance._drainAll(i),c=i!=null?i-(a||0):"",yield n.clients.client.publish(n.instance.channel(),`capacity-priority:${c}::${s}`)):h===""?(clearTimeout(
n.capacityPriorityCounters[s]),delete n.capacityPriorityCounters[s],n.instance._drainAll(i)):n.capacityPriorityCounters[s]=setTimeout(Ie(function*(){var b;try{return delete n.capacityPriorityCounters[s],
yield n.runScript("blacklist_client",[h]),yield n.instance._drainAll(i)}catch(v){return b=v,n.instance.Events.trigger("error",b)}}),1e3)}else{if(p==="message")return n.instance.Events.trigger("message",
o);if(p==="blocked")return yield n.instance._dropAllQueued()}}catch(b){return l=b,n.instance.Events.trigger("error",l)}})()}__disconnect__(t){return clearInterval(this.heartbeat),this.sharedConnection?
this.connection.__removeLimiter__(this.instance):this.connection.disconnect(t)}runScript(t,r){var n=this;return Ie(function*(){return t==="init"||t==="register_client"||(yield n.ready),new n.Promise((i,s)=>{
var o,a;return o=[Date.now(),n.clientId].concat(r),n.instance.Events.trigger("debug",`Calling Redis script: ${t}.lua`,o),a=n.connection.__scriptArgs__(t,n.originalId,o,function(l,c){return l!=null?s(l):
i(c)}),n.connection.__scriptFn__(t)(...a)}).catch(i=>i.message==="SETTINGS_KEY_NOT_FOUND"?t==="heartbeat"?n.Promise.resolve():n.runScript("init",n.prepareInitSettings(!1)).then(()=>n.runScript(t,r)):i.
message==="UNKNOWN_CLIENT"?n.runScript("register_client",[n.instance.queued()]).then(()=>n.runScript(t,r)):n.Promise.reject(i))})()}prepareArray(t){var r,n,i,s;for(i=[],r=0,n=t.length;r<n;r++)s=t[r],i.
push(s!=null?s.toString():"");return i}prepareObject(t){var r,n,i;r=[];for(n in t)i=t[n],r.push(n,i!=null?i.toString():"");return r}prepareInitSettings(t){var r;return r=this.prepareObject(Object.assign(
{},this.storeOptions,{id:this.originalId,version:this.instance.version,groupTimeout:this.timeout,clientTimeout:this.clientTimeout})),r.unshift(t?1:0,this.instance.version),r}convertBool(t){return!!t}__updateSettings__(t){
var r=this;return Ie(function*(){return yield r.runScript("update_settings",r.prepareObject(t)),Bo.overwrite(t,t,r.storeOptions)})()}__running__(){return this.runScript("running",[])}__queued__(){return this.
runScript("queued",[])}__done__(){return this.runScript("done",[])}__groupCheck__(){var t=this;return Ie(function*(){return t.convertBool(yield t.runScript("group_check",[]))})()}__incrementReservoir__(t){
return this.runScript("increment_reservoir",[t])}__currentReservoir__(){return this.runScript("current_reservoir",[])}__check__(t){var r=this;return Ie(function*(){return r.convertBool(yield r.runScript(
"check",r.prepareArray([t])))})()}__register__(t,r,n){var i=this;return Ie(function*(){var s,o,a,l=yield i.runScript("register",i.prepareArray([t,r,n])),c=Fn(l,3);return o=c[0],a=c[1],s=c[2],{success:i.
convertBool(o),wait:a,reservoir:s}})()}__submit__(t,r){var n=this;return Ie(function*(){var i,s,o,a,l,c;try{var u=yield n.runScript("submit",n.prepareArray([t,r])),h=Fn(u,3);return l=h[0],i=h[1],c=h[2],
{reachedHWM:n.convertBool(l),blocked:n.convertBool(i),strategy:c}}catch(f){if(s=f,s.message.indexOf("OVERWEIGHT")===0){var m=s.message.split(":"),p=Fn(m,3);throw a=p[0],r=p[1],o=p[2],new Um(`Impossibl\
e to add a job having a weight of ${r} to a limiter having a maxConcurrent setting of ${o}`)}else throw s}})()}__free__(t,r){var n=this;return Ie(function*(){var i;return i=yield n.runScript("free",n.
prepareArray([t])),{running:i}})()}};Km.exports=Vm});var Zm=y((K2,Qm)=>{"use strict";var Jm,Xm;Jm=qt();Xm=class{constructor(t){this.status=t,this._jobs={},this.counts=this.status.map(function(){return 0})}next(t){var r,n;if(r=this._jobs[t],n=r+1,r!=null&&
n<this.status.length)return this.counts[r]--,this.counts[n]++,this._jobs[t]++;if(r!=null)return this.counts[r]--,delete this._jobs[t]}start(t){var r;return r=0,this._jobs[t]=r,this.counts[r]++}remove(t){
var r;return r=this._jobs[t],r!=null&&(this.counts[r]--,delete this._jobs[t]),r!=null}jobStatus(t){var r;return(r=this.status[this._jobs[t]])!=null?r:null}statusJobs(t){var r,n,i,s,o;if(t!=null){if(n=
this.status.indexOf(t),n<0)throw new Jm(`status must be one of ${this.status.join(", ")}`);i=this._jobs,s=[];for(r in i)o=i[r],o===n&&s.push(r);return s}else return Object.keys(this._jobs)}statusCounts(){
return this.counts.reduce((t,r,n)=>(t[this.status[n]]=r,t),{})}};Qm.exports=Xm});var sg=y((J2,ig)=>{"use strict";function eg(e,t,r,n,i,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(n,i)}function tg(e){return function(){var t=this,r=arguments;
return new Promise(function(n,i){var s=e.apply(t,r);function o(l){eg(s,n,i,o,a,"next",l)}function a(l){eg(s,n,i,o,a,"throw",l)}o(void 0)})}}var rg,ng;rg=Mo();ng=class{constructor(t,r){this.schedule=this.
schedule.bind(this),this.name=t,this.Promise=r,this._running=0,this._queue=new rg}isEmpty(){return this._queue.length===0}_tryToRun(){var t=this;return tg(function*(){var r,n,i,s,o,a,l;if(t._running<1&&
t._queue.length>0){t._running++;var c=t._queue.shift();return l=c.task,r=c.args,o=c.resolve,s=c.reject,n=yield tg(function*(){try{return a=yield l(...r),function(){return o(a)}}catch(u){return i=u,function(){
return s(i)}}})(),t._running--,t._tryToRun(),n()}})()}schedule(t,...r){var n,i,s;return s=i=null,n=new this.Promise(function(o,a){return s=o,i=a}),this._queue.push({task:t,args:r,resolve:s,reject:i}),
this._tryToRun(),n}};ig.exports=ng});var og=y((X2,jR)=>{jR.exports={version:"2.19.5"}});var pg=y((Q2,dg)=>{"use strict";function MR(e,t){return BR(e)||$R(e,t)||DR()}function DR(){throw new TypeError("Invalid attempt to destructure non-iterable instance")}function $R(e,t){var r=[],n=!0,i=!1,
s=void 0;try{for(var o=e[Symbol.iterator](),a;!(n=(a=o.next()).done)&&(r.push(a.value),!(t&&r.length===t));n=!0);}catch(l){i=!0,s=l}finally{try{!n&&o.return!=null&&o.return()}finally{if(i)throw s}}return r}
function BR(e){if(Array.isArray(e))return e}function ag(e,t,r,n,i,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(n,i)}function Fo(e){return function(){var t=this,
r=arguments;return new Promise(function(n,i){var s=e.apply(t,r);function o(l){ag(s,n,i,o,a,"next",l)}function a(l){ag(s,n,i,o,a,"throw",l)}o(void 0)})}}var lg,cg,ug,hg,fg,Gn;Gn=De();lg=ft();hg=$n();ug=
Bn();fg=Dn();cg=function(){class e{constructor(r={}){this.deleteKey=this.deleteKey.bind(this),this.limiterOptions=r,Gn.load(this.limiterOptions,this.defaults,this),this.Events=new lg(this),this.instances=
{},this.Bottleneck=Go(),this._startAutoCleanup(),this.sharedConnection=this.connection!=null,this.connection==null&&(this.limiterOptions.datastore==="redis"?this.connection=new hg(Object.assign({},this.
limiterOptions,{Events:this.Events})):this.limiterOptions.datastore==="ioredis"&&(this.connection=new ug(Object.assign({},this.limiterOptions,{Events:this.Events}))))}key(r=""){var n;return(n=this.instances[r])!=
null?n:(()=>{var i;return i=this.instances[r]=new this.Bottleneck(Object.assign(this.limiterOptions,{id:`${this.id}-${r}`,timeout:this.timeout,connection:this.connection})),this.Events.trigger("create\
d",i,r),i})()}deleteKey(r=""){var n=this;return Fo(function*(){var i,s;return s=n.instances[r],n.connection&&(i=yield n.connection.__runCommand__(["del",...fg.allKeys(`${n.id}-${r}`)])),s!=null&&(delete n.
instances[r],yield s.disconnect()),s!=null||i>0})()}limiters(){var r,n,i,s;n=this.instances,i=[];for(r in n)s=n[r],i.push({key:r,limiter:s});return i}keys(){return Object.keys(this.instances)}clusterKeys(){
var r=this;return Fo(function*(){var n,i,s,o,a,l,c,u,h;if(r.connection==null)return r.Promise.resolve(r.keys());for(l=[],n=null,h=`b_${r.id}-`.length,i=9;n!==0;){var m=yield r.connection.__runCommand__(
["scan",n??0,"match",`b_${r.id}-*_settings`,"count",1e4]),p=MR(m,2);for(u=p[0],s=p[1],n=~~u,o=0,c=s.length;o<c;o++)a=s[o],l.push(a.slice(h,-i))}return l})()}_startAutoCleanup(){var r=this,n;return clearInterval(
this.interval),typeof(n=this.interval=setInterval(Fo(function*(){var i,s,o,a,l,c;l=Date.now(),o=r.instances,a=[];for(s in o){c=o[s];try{(yield c._store.__groupCheck__(l))?a.push(r.deleteKey(s)):a.push(
void 0)}catch(u){i=u,a.push(c.Events.trigger("error",i))}}return a}),this.timeout/2)).unref=="function"?n.unref():void 0}updateSettings(r={}){if(Gn.overwrite(r,this.defaults,this),Gn.overwrite(r,r,this.
limiterOptions),r.timeout!=null)return this._startAutoCleanup()}disconnect(r=!0){var n;if(!this.sharedConnection)return(n=this.connection)!=null?n.disconnect(r):void 0}}return e.prototype.defaults={timeout:1e3*
60*5,connection:null,Promise,id:"group-key"},e}.call(void 0);dg.exports=cg});var bg=y((Z2,_g)=>{"use strict";var mg,gg,yg;yg=De();gg=ft();mg=function(){class e{constructor(r={}){this.options=r,yg.load(this.options,this.defaults,this),this.Events=new gg(this),this._arr=[],this.
_resetPromise(),this._lastFlush=Date.now()}_resetPromise(){return this._promise=new this.Promise((r,n)=>this._resolve=r)}_flush(){return clearTimeout(this._timeout),this._lastFlush=Date.now(),this._resolve(),
this.Events.trigger("batch",this._arr),this._arr=[],this._resetPromise()}add(r){var n;return this._arr.push(r),n=this._promise,this._arr.length===this.maxSize?this._flush():this.maxTime!=null&&this._arr.
length===1&&(this._timeout=setTimeout(()=>this._flush(),this.maxTime)),n}}return e.prototype.defaults={maxTime:null,maxSize:null,Promise},e}.call(void 0);_g.exports=mg});var Go=y((e$,Ig)=>{"use strict";function vg(e,t){return xg(e)||FR(e,t)||Sg()}function FR(e,t){var r=[],n=!0,i=!1,s=void 0;try{for(var o=e[Symbol.iterator](),a;!(n=(a=o.next()).done)&&(r.push(a.value),
!(t&&r.length===t));n=!0);}catch(l){i=!0,s=l}finally{try{!n&&o.return!=null&&o.return()}finally{if(i)throw s}}return r}function zn(e){return xg(e)||GR(e)||Sg()}function Sg(){throw new TypeError("Inval\
id attempt to destructure non-iterable instance")}function GR(e){if(Symbol.iterator in Object(e)||Object.prototype.toString.call(e)==="[object Arguments]")return Array.from(e)}function xg(e){if(Array.
isArray(e))return e}function wg(e,t,r,n,i,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(n,i)}function zo(e){return function(){var t=this,r=arguments;return new Promise(
function(n,i){var s=e.apply(t,r);function o(l){wg(s,n,i,o,a,"next",l)}function a(l){wg(s,n,i,o,a,"throw",l)}o(void 0)})}}var Og,kg,Uo,Wo,Tg,Ho,Ag,Pg,Rg,Vo,Le,Eg=[].splice;Ho=10;kg=5;Le=De();Ag=Tm();Wo=
jm();Tg=Fm();Pg=Ym();Uo=ft();Rg=Zm();Vo=sg();Og=function(){class e{constructor(r={},...n){var i,s;this._addToQueue=this._addToQueue.bind(this),this._validateOptions(r,n),Le.load(r,this.instanceDefaults,
this),this._queues=new Ag(Ho),this._scheduled={},this._states=new Rg(["RECEIVED","QUEUED","RUNNING","EXECUTING"].concat(this.trackDoneStatus?["DONE"]:[])),this._limiter=null,this.Events=new Uo(this),this.
_submitLock=new Vo("submit",this.Promise),this._registerLock=new Vo("register",this.Promise),s=Le.load(r,this.storeDefaults,{}),this._store=function(){if(this.datastore==="redis"||this.datastore==="io\
redis"||this.connection!=null)return i=Le.load(r,this.redisStoreDefaults,{}),new Pg(this,s,i);if(this.datastore==="local")return i=Le.load(r,this.localStoreDefaults,{}),new Tg(this,s,i);throw new e.prototype.
BottleneckError(`Invalid datastore type: ${this.datastore}`)}.call(this),this._queues.on("leftzero",()=>{var o;return(o=this._store.heartbeat)!=null&&typeof o.ref=="function"?o.ref():void 0}),this._queues.
on("zero",()=>{var o;return(o=this._store.heartbeat)!=null&&typeof o.unref=="function"?o.unref():void 0})}_validateOptions(r,n){if(!(r!=null&&typeof r=="object"&&n.length===0))throw new e.prototype.BottleneckError(
"Bottleneck v2 takes a single object argument. Refer to https://github.com/SGrondin/bottleneck#upgrading-to-v2 if you're upgrading from Bottleneck v1.")}ready(){return this._store.ready}clients(){return this.
_store.clients}channel(){return`b_${this.id}`}channel_client(){return`b_${this.id}_${this._store.clientId}`}publish(r){return this._store.__publish__(r)}disconnect(r=!0){return this._store.__disconnect__(
r)}chain(r){return this._limiter=r,this}queued(r){return this._queues.queued(r)}clusterQueued(){return this._store.__queued__()}empty(){return this.queued()===0&&this._submitLock.isEmpty()}running(){return this.
_store.__running__()}done(){return this._store.__done__()}jobStatus(r){return this._states.jobStatus(r)}jobs(r){return this._states.statusJobs(r)}counts(){return this._states.statusCounts()}_randomIndex(){
return Math.random().toString(36).slice(2)}check(r=1){return this._store.__check__(r)}_clearGlobalState(r){return this._scheduled[r]!=null?(clearTimeout(this._scheduled[r].expiration),delete this._scheduled[r],
!0):!1}_free(r,n,i,s){var o=this;return zo(function*(){var a,l;try{var c=yield o._store.__free__(r,i.weight);if(l=c.running,o.Events.trigger("debug",`Freed ${i.id}`,s),l===0&&o.empty())return o.Events.
trigger("idle")}catch(u){return a=u,o.Events.trigger("error",a)}})()}_run(r,n,i){var s,o,a;return n.doRun(),s=this._clearGlobalState.bind(this,r),a=this._run.bind(this,r,n),o=this._free.bind(this,r,n),
this._scheduled[r]={timeout:setTimeout(()=>n.doExecute(this._limiter,s,a,o),i),expiration:n.options.expiration!=null?setTimeout(function(){return n.doExpire(s,a,o)},i+n.options.expiration):void 0,job:n}}_drainOne(r){
return this._registerLock.schedule(()=>{var n,i,s,o,a;if(this.queued()===0)return this.Promise.resolve(null);a=this._queues.getFirst();var l=s=a.first();return o=l.options,n=l.args,r!=null&&o.weight>r?
this.Promise.resolve(null):(this.Events.trigger("debug",`Draining ${o.id}`,{args:n,options:o}),i=this._randomIndex(),this._store.__register__(i,o.weight,o.expiration).then(({success:c,wait:u,reservoir:h})=>{
var m;return this.Events.trigger("debug",`Drained ${o.id}`,{success:c,args:n,options:o}),c?(a.shift(),m=this.empty(),m&&this.Events.trigger("empty"),h===0&&this.Events.trigger("depleted",m),this._run(
i,s,u),this.Promise.resolve(o.weight)):this.Promise.resolve(null)}))})}_drainAll(r,n=0){return this._drainOne(r).then(i=>{var s;return i!=null?(s=r!=null?r-i:r,this._drainAll(s,n+i)):this.Promise.resolve(
n)}).catch(i=>this.Events.trigger("error",i))}_dropAllQueued(r){return this._queues.shiftAll(function(n){return n.doDrop({message:r})})}stop(r={}){var n,i;return r=Le.load(r,this.stopDefaults),i=s=>{var o;
return o=()=>{var a;return a=this._states.counts,a[0]+a[1]+a[2]+a[3]===s},new this.Promise((a,l)=>o()?a():this.on("done",()=>{if(o())return this.removeAllListeners("done"),a()}))},n=r.dropWaitingJobs?
(this._run=function(s,o){return o.doDrop({message:r.dropErrorMessage})},this._drainOne=()=>this.Promise.resolve(null),this._registerLock.schedule(()=>this._submitLock.schedule(()=>{var s,o,a;o=this._scheduled;
for(s in o)a=o[s],this.jobStatus(a.job.options.id)==="RUNNING"&&(clearTimeout(a.timeout),clearTimeout(a.expiration),a.job.doDrop({message:r.dropErrorMessage}));return this._dropAllQueued(r.dropErrorMessage),
i(0)}))):this.schedule({priority:Ho-1,weight:0},()=>i(1)),this._receive=function(s){return s._reject(new e.prototype.BottleneckError(r.enqueueErrorMessage))},this.stop=()=>this.Promise.reject(new e.prototype.
BottleneckError("stop() has already been called")),n}_addToQueue(r){var n=this;return zo(function*(){var i,s,o,a,l,c,u;i=r.args,a=r.options;try{var h=yield n._store.__submit__(n.queued(),a.weight);l=h.
reachedHWM,s=h.blocked,u=h.strategy}catch(m){return o=m,n.Events.trigger("debug",`Could not queue ${a.id}`,{args:i,options:a,error:o}),r.doDrop({error:o}),!1}return s?(r.doDrop(),!0):l&&(c=u===e.prototype.
strategy.LEAK?n._queues.shiftLastFrom(a.priority):u===e.prototype.strategy.OVERFLOW_PRIORITY?n._queues.shiftLastFrom(a.priority+1):u===e.prototype.strategy.OVERFLOW?r:void 0,c?.doDrop(),c==null||u===e.
prototype.strategy.OVERFLOW)?(c==null&&r.doDrop(),l):(r.doQueue(l,s),n._queues.push(r),yield n._drainAll(),l)})()}_receive(r){return this._states.jobStatus(r.options.id)!=null?(r._reject(new e.prototype.
BottleneckError(`A job with the same id already exists (id=${r.options.id})`)),!1):(r.doReceive(),this._submitLock.schedule(this._addToQueue,r))}submit(...r){var n,i,s,o,a,l,c;if(typeof r[0]=="functio\
n"){var u,h,m,p;a=r,u=a,h=zn(u),i=h[0],r=h.slice(1),m=Eg.call(r,-1),p=vg(m,1),n=p[0],o=Le.load({},this.jobDefaults)}else{var f,g,_,b;l=r,f=l,g=zn(f),o=g[0],i=g[1],r=g.slice(2),_=Eg.call(r,-1),b=vg(_,1),
n=b[0],o=Le.load(o,this.jobDefaults)}return c=(...v)=>new this.Promise(function(O,T){return i(...v,function(...P){return(P[0]!=null?T:O)(P)})}),s=new Wo(c,r,o,this.jobDefaults,this.rejectOnDrop,this.Events,
this._states,this.Promise),s.promise.then(function(v){return typeof n=="function"?n(...v):void 0}).catch(function(v){return Array.isArray(v)?typeof n=="function"?n(...v):void 0:typeof n=="function"?n(
v):void 0}),this._receive(s)}schedule(...r){var n,i,s;if(typeof r[0]=="function"){var o=r,a=zn(o);s=a[0],r=a.slice(1),i={}}else{var l=r,c=zn(l);i=c[0],s=c[1],r=c.slice(2)}return n=new Wo(s,r,i,this.jobDefaults,
this.rejectOnDrop,this.Events,this._states,this.Promise),this._receive(n),n.promise}wrap(r){var n,i;return n=this.schedule.bind(this),i=function(...o){return n(r.bind(this),...o)},i.withOptions=function(s,...o){
return n(s,r,...o)},i}updateSettings(r={}){var n=this;return zo(function*(){return yield n._store.__updateSettings__(Le.overwrite(r,n.storeDefaults)),Le.overwrite(r,n.instanceDefaults,n),n})()}currentReservoir(){
return this._store.__currentReservoir__()}incrementReservoir(r=0){return this._store.__incrementReservoir__(r)}}return e.default=e,e.Events=Uo,e.version=e.prototype.version=og().version,e.strategy=e.prototype.
strategy={LEAK:1,OVERFLOW:2,OVERFLOW_PRIORITY:4,BLOCK:3},e.BottleneckError=e.prototype.BottleneckError=qt(),e.Group=e.prototype.Group=pg(),e.RedisConnection=e.prototype.RedisConnection=$n(),e.IORedisConnection=
e.prototype.IORedisConnection=Bn(),e.Batcher=e.prototype.Batcher=bg(),e.prototype.jobDefaults={priority:kg,weight:1,expiration:null,id:"<no-id>"},e.prototype.storeDefaults={maxConcurrent:null,minTime:0,
highWater:null,strategy:e.prototype.strategy.LEAK,penalty:null,reservoir:null,reservoirRefreshInterval:null,reservoirRefreshAmount:null,reservoirIncreaseInterval:null,reservoirIncreaseAmount:null,reservoirIncreaseMaximum:null},
e.prototype.localStoreDefaults={Promise,timeout:null,heartbeatInterval:250},e.prototype.redisStoreDefaults={Promise,timeout:null,heartbeatInterval:5e3,clientTimeout:1e4,Redis:null,clientOptions:{},clusterNodes:null,
clearDatastore:!1,connection:null},e.prototype.instanceDefaults={datastore:"local",connection:null,id:"<no-id>",rejectOnDrop:!0,trackDoneStatus:!1,Promise},e.prototype.stopDefaults={enqueueErrorMessage:"\
This limiter has been stopped and cannot accept new jobs.",dropWaitingJobs:!0,dropErrorMessage:"This limiter has been stopped."},e}.call(void 0);Ig.exports=Og});var Cg=y((t$,Lg)=>{"use strict";Lg.exports=Go()});var Fg=y((x$,Bg)=>{"use strict";Bg.exports=function(t){if(t===void 0&&(t=2),t>=Error.stackTraceLimit)throw new TypeError("getCallerFile(position) requires position be less then Error.stackTraceLimit b\
ut position was: `"+t+"` and Error.stackTraceLimit was: `"+Error.stackTraceLimit+"`");var r=Error.prepareStackTrace;Error.prepareStackTrace=function(i,s){return s};var n=new Error().stack;if(Error.prepareStackTrace=
r,n!==null&&typeof n=="object")return n[t]?n[t].getFileName():void 0}});var zg=y((O$,jt)=>{"use strict";var{pino:WR,symbols:{stringifySym:HR,chindingsSym:VR}}=Cs(),$e=zr(),KR=Fg(),Un=Symbol("startTime"),Gg=Symbol("reqObject");function Yo(e,t){e&&e._writableState&&(t=e,e=null),
e=Object.assign({},e),e.customAttributeKeys=e.customAttributeKeys||{};let r=e.customAttributeKeys.req||"req",n=e.customAttributeKeys.res||"res",i=e.customAttributeKeys.err||"err",s=e.customAttributeKeys.
reqId||"reqId",o=e.customAttributeKeys.responseTime||"responseTime";delete e.customAttributeKeys;let a=e.customProps||void 0;if(e.wrapSerializers="wrapSerializers"in e?e.wrapSerializers:!0,e.wrapSerializers){
e.serializers=Object.assign({},e.serializers);let k=e.serializers[r]||e.serializers.req||$e.req,B=e.serializers[n]||e.serializers.res||$e.res,$=e.serializers[i]||e.serializers.err||$e.err;e.serializers[r]=
$e.wrapRequestSerializer(k),e.serializers[n]=$e.wrapResponseSerializer(B),e.serializers[i]=$e.wrapErrorSerializer($)}if(delete e.wrapSerializers,e.useLevel&&e.customLogLevel)throw new Error("You can't\
 pass 'useLevel' and 'customLogLevel' together");function l(k,B="info"){if(k&&typeof k=="string"){let $=k.trim();if(L.includes($)===!0)return $}return B}function c(k,B,$,te,ae){return k?l(k(ae,$,te),B):
B}let u=e.customLogLevel;delete e.customLogLevel;let h=e.stream||t;delete e.stream;let m=e.autoLogging!==!1,p=e.autoLogging&&e.autoLogging.ignore?e.autoLogging.ignore:null;delete e.autoLogging;let f=Nt(
e.customReceivedObject,void 0),g=Nt(e.customReceivedMessage,void 0),_=Nt(e.customSuccessObject,XR),b=Nt(e.customSuccessMessage,eI),v=Nt(e.customErrorObject,QR),O=Nt(e.customErrorMessage,ZR);delete e.customSuccessfulMessage,
delete e.customErroredMessage;let T=!!e.quietReqLogger,P=!!e.quietResLogger,I=YR(e,h),L=Object.keys(I.levels.values).concat("silent"),N=l(e.useLevel);delete e.useLevel;let C=JR(e.genReqId),q=(k,B,$)=>G(
I,k,B,$);return q.logger=I,q;function W(k,B,$){let te=B,ae=Date.now()-k[Un],le=k[Gg],ne=c(u,N,k,$,le);if(ne==="silent")return;let xe=typeof a=="function"?a(le,k):a;if(xe){let re=B[HR](xe).replace(/[{}]/g,
"");B[VR].includes(re)||(te=B.child(xe))}if($||k.err||k.statusCode>=500){let re=$||k.err||new Error("failed with status code "+k.statusCode);te[ne](v(le,k,re,{[n]:k,[i]:re,[o]:ae}),O(le,k,re,ae));return}
te[ne](_(le,k,{[n]:k,[o]:ae}),b(le,k,ae))}function G(k,B,$,te){let ae=!0;B.id=B.id||C(B,$);let le=T?k.child({[s]:B.id}):k,ne=le.child({[r]:B}),xe=typeof a=="function"?a(B,$):a;xe&&(ne=ne.child(xe));let re=P?
le:ne,Oe=T?le:ne;$.log||($.log=re),Array.isArray($.allLogs)===!1&&($.allLogs=[]),$.allLogs.push(re),B.log||(B.log=Oe),B.allLogs||(B.allLogs=[]),B.allLogs.push(Oe),$[Un]=$[Un]||Date.now(),$[Gg]=B;let he=ke=>($.
removeListener("close",he),$.removeListener("finish",he),$.removeListener("error",he),W($,re,ke));if(m){if(p!==null&&ae===!0&&(ae=!p(B)),ae){if(g!==void 0||f!==void 0){let Tr=c(u,N,$,void 0,B),_t=f!==
void 0?f(B,$,void 0):{},Si=g!==void 0?g(B,$):void 0;Oe[Tr](_t,Si)}$.on("close",he),$.on("finish",he)}$.on("error",he)}te&&te()}}function YR(e,t){let r=e.logger,n=e.genReqId,i=null;return r?(e.logger=void 0,
e.genReqId=void 0,i=r.child({},e),e.logger=r,e.genReqId=n):(e.transport&&!e.transport.caller&&(e.transport.caller=KR()),i=WR(e,t)),i}function JR(e){if(typeof e=="function")return e;let t=2147483647,r=0;
return function(i,s){return i.id||(r=r+1&t)}}function Nt(e,t){return e&&typeof e=="function"?e:t}function XR(e,t,r){return r}function QR(e,t,r,n){return n}function ZR(){return"request errored"}function eI(e,t){
return!e.readableAborted&&t.writableEnded?"request completed":"request aborted"}jt.exports=Yo;jt.exports.stdSerializers={err:$e.err,req:$e.req,res:$e.res};jt.exports.startTime=Un;jt.exports.default=Yo;
jt.exports.pinoHttp=Yo});var qe=y(Ce=>{"use strict";Ce.getValueAsString=function(t){return Number.isNaN(t)?"Nan":Number.isFinite(t)?`${t}`:t<0?"-Inf":"+Inf"};Ce.removeLabels=function(t,r,n){let i=Zo(r,n);delete t[i]};Ce.setValue=
function(t,r,n){let i=Zo(n);return t[i]={value:typeof r=="number"?r:0,labels:n||{}},t};Ce.setValueDelta=function(t,r,n,i=""){let s=typeof r=="number"?r:0;return t[i]?t[i].value+=s:t[i]={value:s,labels:n},
t};Ce.getLabels=function(e,t){if(typeof t[0]=="object")return t[0];if(e.length!==t.length)throw new Error(`Invalid number of arguments (${t.length}): "${t.join(", ")}" for label names (${e.length}): "${e.
join(", ")}".`);let r={};for(let n=0;n<e.length;n++)r[e[n]]=t[n];return r};function ny(e,t){if(e.length===0)return"";let r="";for(let n=0;n<e.length;n++){let i=e[n],s=t[i];s!==void 0&&(r+=`${i}:${s},`)}
return r}function Zo(e,t){if(t)return ny(t,e);let r=Object.keys(e);return r.length>1&&r.sort(),ny(r,e)}Ce.hashObject=Zo;Ce.isObject=function(t){return t!==null&&typeof t=="object"};Ce.nowTimestamp=function(){
return Date.now()/1e3};var Qo=class extends Map{add(t,r){this.has(t)?this.get(t).push(r):this.set(t,[r])}};Ce.Grouper=Qo});var Mt=y((Z3,ra)=>{"use strict";var{getValueAsString:iy}=qe(),Kn=class e{static get PROMETHEUS_CONTENT_TYPE(){return"text/plain; version=0.0.4; charset=utf-8"}static get OPENMETRICS_CONTENT_TYPE(){return"\
application/openmetrics-text; version=1.0.0; charset=utf-8"}constructor(t=e.PROMETHEUS_CONTENT_TYPE){if(this._metrics={},this._collectors=[],this._defaultLabels={},t!==e.PROMETHEUS_CONTENT_TYPE&&t!==e.
OPENMETRICS_CONTENT_TYPE)throw new TypeError(`Content type ${t} is unsupported`);this._contentType=t}getMetricsAsArray(){return Object.values(this._metrics)}async getMetricsAsString(t){let r=typeof t.
getForPromString=="function"?await t.getForPromString():await t.get(),n=ta(r.name),i=`# HELP ${n} ${ta(r.help)}`,s=`# TYPE ${n} ${r.type}`,o=[i,s],a=Object.keys(this._defaultLabels).length>0?this._defaultLabels:
null,l=this.contentType===e.OPENMETRICS_CONTENT_TYPE;for(let c of r.values||[]){let{metricName:u=n,labels:h={}}=c,{sharedLabels:m={}}=c;l&&r.type==="counter"&&(u=`${u}_total`),a&&(h={...h,...a,...h});
let p=ea(h,m),f=bI(m),g=[...p,f].filter(Boolean),_=g.length?`{${g.join(",")}}`:"",b=`${u}${_} ${iy(c.value)}`,{exemplar:v}=c;if(v&&l){let O=ea(v.labelSet);b+=` # {${O.join(",")}} ${iy(v.value)} ${v.timestamp}`}
o.push(b)}return o.join(`
`)}async metrics(){let t=this.contentType===e.OPENMETRICS_CONTENT_TYPE,r=this.getMetricsAsArray().map(i=>(t&&i.type==="counter"&&(i.name=wI(i.name)),this.getMetricsAsString(i))),n=await Promise.all(r);
return t?`${n.join(`
`)}
# EOF
`:`${n.join(`

`)}
`}registerMetric(t){if(this._metrics[t.name]&&this._metrics[t.name]!==t)throw new Error(`A metric with the name ${t.name} has already been registered.`);this._metrics[t.name]=t}clear(){this._metrics={},
this._defaultLabels={}}async getMetricsAsJSON(){let t=[],r=Object.keys(this._defaultLabels),n=[];for(let s of this.getMetricsAsArray())n.push(s.get());let i=await Promise.all(n);for(let s of i){if(s.values&&
r.length>0)for(let o of s.values){o.labels=Object.assign({},o.labels);for(let a of r)o.labels[a]=o.labels[a]||this._defaultLabels[a]}t.push(s)}return t}removeSingleMetric(t){delete this._metrics[t]}getSingleMetricAsString(t){
return this.getMetricsAsString(this._metrics[t])}getSingleMetric(t){return this._metrics[t]}setDefaultLabels(t){this._defaultLabels=t}resetMetrics(){for(let t in this._metrics)this._metrics[t].reset()}get contentType(){
return this._contentType}setContentType(t){if(t===e.OPENMETRICS_CONTENT_TYPE||t===e.PROMETHEUS_CONTENT_TYPE)this._contentType=t;else throw new Error(`Content type ${t} is unsupported`)}static merge(t){
let r=t[0].contentType;for(let s of t)if(s.contentType!==r)throw new Error("Registers can only be merged if they have the same content type");let n=new e(r);return t.reduce((s,o)=>s.concat(o.getMetricsAsArray()),
[]).forEach(n.registerMetric,n),n}};function ea(e,t){let{hasOwnProperty:r}=Object.prototype,n=[];for(let[i,s]of Object.entries(e))(!t||!r.call(t,i))&&n.push(`${i}="${vI(s)}"`);return n}var sy=new WeakMap;
function bI(e){let t=sy.get(e);if(t)return t;let n=ea(e).join(",");return sy.set(e,n),n}function vI(e){return typeof e!="string"?e:ta(e).replace(/"/g,'\\"')}function ta(e){return e.replace(/\\/g,"\\\\").
replace(/\n/g,"\\n")}function wI(e){return e.replace(/_total$/,"")}ra.exports=Kn;ra.exports.globalRegistry=new Kn});var mt=y(Yn=>{"use strict";var EI=D("util"),SI=/^[a-zA-Z_:][a-zA-Z0-9_:]*$/,xI=/^[a-zA-Z_][a-zA-Z0-9_]*$/;Yn.validateMetricName=function(e){return SI.test(e)};Yn.validateLabelName=function(e=[]){return e.
every(t=>xI.test(t))};Yn.validateLabel=function(t,r){for(let n in r)if(!t.includes(n))throw new Error(`Added label "${n}" is not included in initial labelset: ${EI.inspect(t)}`)}});var fr=y((tF,oy)=>{"use strict";var na=Mt(),{isObject:OI}=qe(),{validateMetricName:kI,validateLabelName:TI}=mt(),ia=class{constructor(t,r={}){if(!OI(t))throw new TypeError("constructor expected a conf\
ig object");if(Object.assign(this,{labelNames:[],registers:[na.globalRegistry],aggregator:"sum",enableExemplars:!1},r,t),this.registers||(this.registers=[na.globalRegistry]),!this.help)throw new Error(
"Missing mandatory help parameter");if(!this.name)throw new Error("Missing mandatory name parameter");if(!kI(this.name))throw new Error("Invalid metric name");if(!TI(this.labelNames))throw new Error("\
Invalid label name");if(this.collect&&typeof this.collect!="function")throw new Error('Optional "collect" parameter must be a function');this.labelNames?this.sortedLabelNames=[...this.labelNames].sort():
this.sortedLabelNames=[],this.reset();for(let n of this.registers){if(this.enableExemplars&&n.contentType===na.PROMETHEUS_CONTENT_TYPE)throw new TypeError("Exemplars are supported only on OpenMetrics \
registries");n.registerMetric(this)}}reset(){}};oy.exports={Metric:ia}});var oa=y((rF,ay)=>{"use strict";var sa=class{constructor(t={},r=null){this.labelSet=t,this.value=r}validateExemplarLabelSet(t){let r="";for(let[n,i]of Object.entries(t))r+=`${n}${i}`;if(r.length>128)throw new RangeError(
"Label set size must be smaller than 128 UTF-8 chars")}};ay.exports=sa});var la=y((nF,fy)=>{"use strict";var AI=D("util"),{hashObject:PI,isObject:ly,getLabels:cy,removeLabels:RI,nowTimestamp:II}=qe(),{validateLabel:uy}=mt(),{Metric:LI}=fr(),CI=oa(),aa=class extends LI{constructor(t){
super(t),this.type="counter",this.defaultLabels={},this.defaultValue=1,this.defaultExemplarLabelSet={},t.enableExemplars?(this.enableExemplars=!0,this.inc=this.incWithExemplar):this.inc=this.incWithoutExemplar}incWithoutExemplar(t,r){
let n="";if(ly(t)?(n=PI(t,this.sortedLabelNames),uy(this.labelNames,t)):(r=t,t={}),r&&!Number.isFinite(r))throw new TypeError(`Value is not a valid number: ${AI.format(r)}`);if(r<0)throw new Error("It\
 is not possible to decrease a counter");return r==null&&(r=1),hy(this.hashMap,r,t,n),{labelHash:n}}incWithExemplar({labels:t=this.defaultLabels,value:r=this.defaultValue,exemplarLabels:n=this.defaultExemplarLabelSet}={}){
let i=this.incWithoutExemplar(t,r);this.updateExemplar(n,r,i.labelHash)}updateExemplar(t,r,n){t!==this.defaultExemplarLabelSet&&(ly(this.hashMap[n].exemplar)||(this.hashMap[n].exemplar=new CI),this.hashMap[n].
exemplar.validateExemplarLabelSet(t),this.hashMap[n].exemplar.labelSet=t,this.hashMap[n].exemplar.value=r||1,this.hashMap[n].exemplar.timestamp=II())}reset(){this.hashMap={},this.labelNames.length===0&&
hy(this.hashMap,0)}async get(){if(this.collect){let t=this.collect();t instanceof Promise&&await t}return{help:this.help,name:this.name,type:this.type,values:Object.values(this.hashMap),aggregator:this.
aggregator}}labels(...t){let r=cy(this.labelNames,t)||{};return{inc:this.inc.bind(this,r)}}remove(...t){let r=cy(this.labelNames,t)||{};return uy(this.labelNames,r),RI.call(this,this.hashMap,r,this.sortedLabelNames)}};
function hy(e,t,r={},n=""){return e[n]?e[n].value+=t:e[n]={value:t,labels:r},e}fy.exports=aa});var ce=y((iF,by)=>{"use strict";var my=D("util"),{setValue:gy,setValueDelta:qI,getLabels:dy,hashObject:yy,isObject:_y,removeLabels:NI}=qe(),{validateLabel:Jn}=mt(),{Metric:jI}=fr(),ha=class extends jI{constructor(t){
super(t),this.type="gauge"}set(t,r){r=ua(t,r),t=ca(t),MI(this,t,r)}reset(){this.hashMap={},this.labelNames.length===0&&gy(this.hashMap,0,{})}inc(t,r){r=ua(t,r),t=ca(t),r===void 0&&(r=1),py(this,t,r)}dec(t,r){
r=ua(t,r),t=ca(t),r===void 0&&(r=1),py(this,t,-r)}setToCurrentTime(t){let r=Date.now()/1e3;t===void 0?this.set(r):this.set(t,r)}startTimer(t){let r=process.hrtime();return n=>{let i=process.hrtime(r),
s=i[0]+i[1]/1e9;return this.set(Object.assign({},t,n),s),s}}async get(){if(this.collect){let t=this.collect();t instanceof Promise&&await t}return{help:this.help,name:this.name,type:this.type,values:Object.
values(this.hashMap),aggregator:this.aggregator}}_getValue(t){let r=yy(t||{},this.sortedLabelNames);return this.hashMap[r]?this.hashMap[r].value:0}labels(...t){let r=dy(this.labelNames,t);return Jn(this.
labelNames,r),{inc:this.inc.bind(this,r),dec:this.dec.bind(this,r),set:this.set.bind(this,r),setToCurrentTime:this.setToCurrentTime.bind(this,r),startTimer:this.startTimer.bind(this,r)}}remove(...t){let r=dy(
this.labelNames,t);Jn(this.labelNames,r),NI.call(this,this.hashMap,r,this.sortedLabelNames)}};function MI(e,t,r){if(typeof r!="number")throw new TypeError(`Value is not a valid number: ${my.format(r)}`);
Jn(e.labelNames,t),gy(e.hashMap,r,t)}function py(e,t,r){if(typeof r!="number")throw new TypeError(`Delta is not a valid number: ${my.format(r)}`);Jn(e.labelNames,t);let n=yy(t,e.sortedLabelNames);qI(e.
hashMap,r,t,n)}function ca(e){return _y(e)?e:{}}function ua(e,t){return _y(e)?t:e}by.exports=ha});var ga=y((sF,xy)=>{"use strict";var DI=D("util"),{getLabels:vy,hashObject:Xn,isObject:Ey,removeLabels:$I,nowTimestamp:BI}=qe(),{validateLabel:da}=mt(),{Metric:FI}=fr(),GI=oa(),pa=class extends FI{constructor(t){
super(t,{buckets:[.005,.01,.025,.05,.1,.25,.5,1,2.5,5,10]}),this.type="histogram",this.defaultLabels={},this.defaultExemplarLabelSet={},this.enableExemplars=!1;for(let r of this.labelNames)if(r==="le")
throw new Error("le is a reserved label keyword");this.upperBounds=this.buckets,this.bucketValues=this.upperBounds.reduce((r,n)=>(r[n]=0,r),{}),t.enableExemplars?(this.enableExemplars=!0,this.bucketExemplars=
this.upperBounds.reduce((r,n)=>(r[n]=null,r),{}),Object.freeze(this.bucketExemplars),this.observe=this.observeWithExemplar):this.observe=this.observeWithoutExemplar,Object.freeze(this.bucketValues),Object.
freeze(this.upperBounds),this.labelNames.length===0&&(this.hashMap={[Xn({})]:ma({},this.bucketValues,this.bucketExemplars)})}observeWithoutExemplar(t,r){fa.call(this,t===0?0:t||{})(r)}observeWithExemplar({
labels:t=this.defaultLabels,value:r,exemplarLabels:n=this.defaultExemplarLabelSet}={}){fa.call(this,t===0?0:t||{})(r),this.updateExemplar(t,r,n)}updateExemplar(t,r,n){if(Object.keys(n).length===0)return;
let i=Xn(t,this.sortedLabelNames),s=Sy(this.upperBounds,r),{bucketExemplars:o}=this.hashMap[i],a=o[s];Ey(a)||(a=new GI,o[s]=a),a.validateExemplarLabelSet(n),a.labelSet=n,a.value=r,a.timestamp=BI()}async get(){
let t=await this.getForPromString();return t.values=t.values.map(VI),t}async getForPromString(){if(this.collect){let n=this.collect();n instanceof Promise&&await n}let r=Object.values(this.hashMap).map(
WI(this)).reduce(HI(this),[]);return{name:this.name,help:this.help,type:this.type,values:r,aggregator:this.aggregator}}reset(){this.hashMap={}}zero(t){let r=Xn(t,this.sortedLabelNames);this.hashMap[r]=
ma(t,this.bucketValues,this.bucketExemplars)}startTimer(t,r){return this.enableExemplars?zI.call(this,t,r)():wy.call(this,t)()}labels(...t){let r=vy(this.labelNames,t);return da(this.labelNames,r),{observe:fa.
call(this,r),startTimer:wy.call(this,r)}}remove(...t){let r=vy(this.labelNames,t);da(this.labelNames,r),$I.call(this,this.hashMap,r,this.sortedLabelNames)}};function wy(e){return()=>{let t=process.hrtime();
return r=>{let n=process.hrtime(t),i=n[0]+n[1]/1e9;return this.observe(Object.assign({},e,r),i),i}}}function zI(e,t){return()=>{let r=process.hrtime();return(n,i)=>{let s=process.hrtime(r),o=s[0]+s[1]/
1e9;return this.observe({labels:Object.assign({},e,n),value:o,exemplarLabels:Object.assign({},t,i)}),o}}}function Qn(e,t,r,n,i={}){return{labels:e,sharedLabels:i,value:t,metricName:r,exemplar:n}}function Sy(e,t){
for(let r=0;r<e.length;r++){let n=e[r];if(t<=n)return n}return-1}function fa(e){return t=>{let r=UI(e,t);if(da(this.labelNames,r.labels),!Number.isFinite(r.value))throw new TypeError(`Value is not a v\
alid number: ${DI.format(r.value)}`);let n=Xn(r.labels,this.sortedLabelNames),i=this.hashMap[n];i||(i=ma(r.labels,this.bucketValues,this.bucketExemplars));let s=Sy(this.upperBounds,r.value);i.sum+=r.value,
i.count+=1,Object.prototype.hasOwnProperty.call(i.bucketValues,s)&&(i.bucketValues[s]+=1),this.hashMap[n]=i}}function ma(e,t,r){let n={labels:e,bucketValues:{...t},sum:0,count:0};return r&&(n.bucketExemplars=
{...r}),n}function UI(e,t){return Ey(e)?{labels:e,value:t}:{value:e,labels:{}}}function WI(e){let t=`${e.name}_bucket`;return r=>{let n=0;return{buckets:e.upperBounds.map(s=>(n+=r.bucketValues[s],Qn({
le:s},n,t,r.bucketExemplars?r.bucketExemplars[s]:null,r.labels))),data:r}}}function HI(e){return(t,r)=>{t.push(...r.buckets);let n={le:"+Inf"};return t.push(Qn(n,r.data.count,`${e.name}_bucket`,r.data.
bucketExemplars?r.data.bucketExemplars[-1]:null,r.data.labels),Qn({},r.data.sum,`${e.name}_sum`,void 0,r.data.labels),Qn({},r.data.count,`${e.name}_count`,void 0,r.data.labels)),t}}function VI(e){let{
sharedLabels:t,labels:r,...n}=e;for(let i of Object.keys(t))r[i]=t[i];return n.labels=r,n}xy.exports=pa});var ya=y((oF,Oy)=>{function Ee(){}Ee.prototype.clear=function(){this._root=null,this.size=0};Ee.prototype.find=function(e){for(var t=this._root;t!==null;){var r=this._comparator(e,t.data);if(r===0)return t.
data;t=t.get_child(r>0)}return null};Ee.prototype.findIter=function(e){for(var t=this._root,r=this.iterator();t!==null;){var n=this._comparator(e,t.data);if(n===0)return r._cursor=t,r;r._ancestors.push(
t),t=t.get_child(n>0)}return null};Ee.prototype.lowerBound=function(e){for(var t=this._root,r=this.iterator(),n=this._comparator;t!==null;){var i=n(e,t.data);if(i===0)return r._cursor=t,r;r._ancestors.
push(t),t=t.get_child(i>0)}for(var s=r._ancestors.length-1;s>=0;--s)if(t=r._ancestors[s],n(e,t.data)<0)return r._cursor=t,r._ancestors.length=s,r;return r._ancestors.length=0,r};Ee.prototype.upperBound=
function(e){for(var t=this.lowerBound(e),r=this._comparator;t.data()!==null&&r(t.data(),e)===0;)t.next();return t};Ee.prototype.min=function(){var e=this._root;if(e===null)return null;for(;e.left!==null;)
e=e.left;return e.data};Ee.prototype.max=function(){var e=this._root;if(e===null)return null;for(;e.right!==null;)e=e.right;return e.data};Ee.prototype.iterator=function(){return new Dt(this)};Ee.prototype.
each=function(e){for(var t=this.iterator(),r;(r=t.next())!==null;)if(e(r)===!1)return};Ee.prototype.reach=function(e){for(var t=this.iterator(),r;(r=t.prev())!==null;)if(e(r)===!1)return};function Dt(e){
this._tree=e,this._ancestors=[],this._cursor=null}Dt.prototype.data=function(){return this._cursor!==null?this._cursor.data:null};Dt.prototype.next=function(){if(this._cursor===null){var e=this._tree.
_root;e!==null&&this._minNode(e)}else if(this._cursor.right===null){var t;do if(t=this._cursor,this._ancestors.length)this._cursor=this._ancestors.pop();else{this._cursor=null;break}while(this._cursor.
right===t)}else this._ancestors.push(this._cursor),this._minNode(this._cursor.right);return this._cursor!==null?this._cursor.data:null};Dt.prototype.prev=function(){if(this._cursor===null){var e=this.
_tree._root;e!==null&&this._maxNode(e)}else if(this._cursor.left===null){var t;do if(t=this._cursor,this._ancestors.length)this._cursor=this._ancestors.pop();else{this._cursor=null;break}while(this._cursor.
left===t)}else this._ancestors.push(this._cursor),this._maxNode(this._cursor.left);return this._cursor!==null?this._cursor.data:null};Dt.prototype._minNode=function(e){for(;e.left!==null;)this._ancestors.
push(e),e=e.left;this._cursor=e};Dt.prototype._maxNode=function(e){for(;e.right!==null;)this._ancestors.push(e),e=e.right;this._cursor=e};Oy.exports=Ee});var Ay=y((aF,Ty)=>{var KI=ya();function $t(e){this.data=e,this.left=null,this.right=null,this.red=!0}$t.prototype.get_child=function(e){return e?this.right:this.left};$t.prototype.set_child=function(e,t){
e?this.right=t:this.left=t};function Zn(e){this._root=null,this._comparator=e,this.size=0}Zn.prototype=new KI;Zn.prototype.insert=function(e){var t=!1;if(this._root===null)this._root=new $t(e),t=!0,this.
size++;else{var r=new $t(void 0),n=0,i=0,s=null,o=r,a=null,l=this._root;for(o.right=this._root;;){if(l===null?(l=new $t(e),a.set_child(n,l),t=!0,this.size++):ye(l.left)&&ye(l.right)&&(l.red=!0,l.left.
red=!1,l.right.red=!1),ye(l)&&ye(a)){var c=o.right===s;l===a.get_child(i)?o.set_child(c,dr(s,!i)):o.set_child(c,ky(s,!i))}var u=this._comparator(l.data,e);if(u===0)break;i=n,n=u<0,s!==null&&(o=s),s=a,
a=l,l=l.get_child(n)}this._root=r.right}return this._root.red=!1,t};Zn.prototype.remove=function(e){if(this._root===null)return!1;var t=new $t(void 0),r=t;r.right=this._root;for(var n=null,i=null,s=null,
o=1;r.get_child(o)!==null;){var a=o;i=n,n=r,r=r.get_child(o);var l=this._comparator(e,r.data);if(o=l>0,l===0&&(s=r),!ye(r)&&!ye(r.get_child(o))){if(ye(r.get_child(!o))){var c=dr(r,o);n.set_child(a,c),
n=c}else if(!ye(r.get_child(!o))){var u=n.get_child(!a);if(u!==null)if(!ye(u.get_child(!a))&&!ye(u.get_child(a)))n.red=!1,u.red=!0,r.red=!0;else{var h=i.right===n;ye(u.get_child(a))?i.set_child(h,ky(n,
a)):ye(u.get_child(!a))&&i.set_child(h,dr(n,a));var m=i.get_child(h);m.red=!0,r.red=!0,m.left.red=!1,m.right.red=!1}}}}return s!==null&&(s.data=r.data,n.set_child(n.right===r,r.get_child(r.left===null)),
this.size--),this._root=t.right,this._root!==null&&(this._root.red=!1),s!==null};function ye(e){return e!==null&&e.red}function dr(e,t){var r=e.get_child(!t);return e.set_child(!t,r.get_child(t)),r.set_child(
t,e),e.red=!0,r.red=!1,r}function ky(e,t){return e.set_child(!t,dr(e.get_child(!t),!t)),dr(e,t)}Ty.exports=Zn});var Ry=y((lF,Py)=>{var YI=ya();function pr(e){this.data=e,this.left=null,this.right=null}pr.prototype.get_child=function(e){return e?this.right:this.left};pr.prototype.set_child=function(e,t){e?this.right=
t:this.left=t};function ei(e){this._root=null,this._comparator=e,this.size=0}ei.prototype=new YI;ei.prototype.insert=function(e){if(this._root===null)return this._root=new pr(e),this.size++,!0;for(var t=0,
r=null,n=this._root;;){if(n===null)return n=new pr(e),r.set_child(t,n),ret=!0,this.size++,!0;if(this._comparator(n.data,e)===0)return!1;t=this._comparator(n.data,e)<0,r=n,n=n.get_child(t)}};ei.prototype.
remove=function(e){if(this._root===null)return!1;var t=new pr(void 0),r=t;r.right=this._root;for(var n=null,i=null,s=1;r.get_child(s)!==null;){n=r,r=r.get_child(s);var o=this._comparator(e,r.data);s=o>
0,o===0&&(i=r)}return i!==null?(i.data=r.data,n.set_child(n.right===r,r.get_child(r.left===null)),this._root=t.right,this.size--,!0):!1};Py.exports=ei});var Ly=y((cF,Iy)=>{Iy.exports={RBTree:Ay(),BinTree:Ry()}});var Ny=y((uF,qy)=>{var JI=Ly().RBTree;function J(e,t,r){this.discrete=e===!1,this.delta=e||.01,this.K=t===void 0?25:t,this.CX=r===void 0?1.1:r,this.centroids=new JI(Cy),this.nreset=0,this.reset()}J.prototype.
reset=function(){this.centroids.clear(),this.n=0,this.nreset+=1,this.last_cumulate=0};J.prototype.size=function(){return this.centroids.size};J.prototype.toArray=function(e){var t=[];return e?(this._cumulate(
!0),this.centroids.each(function(r){t.push(r)})):this.centroids.each(function(r){t.push({mean:r.mean,n:r.n})}),t};J.prototype.summary=function(){var e=this.discrete?"exact ":"approximating ",t=[e+this.
n+" samples using "+this.size()+" centroids","min = "+this.percentile(0),"Q1  = "+this.percentile(.25),"Q2  = "+this.percentile(.5),"Q3  = "+this.percentile(.75),"max = "+this.percentile(1)];return t.
join(`
`)};function Cy(e,t){return e.mean>t.mean?1:e.mean<t.mean?-1:0}function XI(e,t){return e.mean_cumn-t.mean_cumn}J.prototype.push=function(e,t){t=t||1,e=Array.isArray(e)?e:[e];for(var r=0;r<e.length;r++)
this._digest(e[r],t)};J.prototype.push_centroid=function(e){e=Array.isArray(e)?e:[e];for(var t=0;t<e.length;t++)this._digest(e[t].mean,e[t].n)};J.prototype._cumulate=function(e){if(!(this.n===this.last_cumulate||
!e&&this.CX&&this.CX>this.n/this.last_cumulate)){var t=0;this.centroids.each(function(r){r.mean_cumn=t+r.n/2,t=r.cumn=t+r.n}),this.n=this.last_cumulate=t}};J.prototype.find_nearest=function(e){if(this.
size()===0)return null;var t=this.centroids.lowerBound({mean:e}),r=t.data()===null?t.prev():t.data();if(r.mean===e||this.discrete)return r;var n=t.prev();return n&&Math.abs(n.mean-e)<Math.abs(r.mean-e)?
n:r};J.prototype._new_centroid=function(e,t,r){var n={mean:e,n:t,cumn:r};return this.centroids.insert(n),this.n+=t,n};J.prototype._addweight=function(e,t,r){t!==e.mean&&(e.mean+=r*(t-e.mean)/(e.n+r)),
e.cumn+=r,e.mean_cumn+=r/2,e.n+=r,this.n+=r};J.prototype._digest=function(e,t){var r=this.centroids.min(),n=this.centroids.max(),i=this.find_nearest(e);if(i&&i.mean===e)this._addweight(i,e,t);else if(i===
r)this._new_centroid(e,t,0);else if(i===n)this._new_centroid(e,t,this.n);else if(this.discrete)this._new_centroid(e,t,i.cumn);else{var s=i.mean_cumn/this.n,o=Math.floor(4*this.n*this.delta*s*(1-s));o-
i.n>=t?this._addweight(i,e,t):this._new_centroid(e,t,i.cumn)}this._cumulate(!1),!this.discrete&&this.K&&this.size()>this.K/this.delta&&this.compress()};J.prototype.bound_mean=function(e){var t=this.centroids.
upperBound({mean:e}),r=t.prev(),n=r.mean===e?r:t.next();return[r,n]};J.prototype.p_rank=function(e){var t=Array.isArray(e)?e:[e],r=t.map(this._p_rank,this);return Array.isArray(e)?r:r[0]};J.prototype.
_p_rank=function(e){if(this.size()!==0){{if(e<this.centroids.min().mean)return 0;if(e>this.centroids.max().mean)return 1}this._cumulate(!0);var t=this.bound_mean(e),r=t[0],n=t[1];if(this.discrete)return r.
cumn/this.n;var i=r.mean_cumn;return r!==n&&(i+=(e-r.mean)*(n.mean_cumn-r.mean_cumn)/(n.mean-r.mean)),i/this.n}};J.prototype.bound_mean_cumn=function(e){this.centroids._comparator=XI;var t=this.centroids.
upperBound({mean_cumn:e});this.centroids._comparator=Cy;var r=t.prev(),n=r&&r.mean_cumn===e?r:t.next();return[r,n]};J.prototype.percentile=function(e){var t=Array.isArray(e)?e:[e],r=t.map(this._percentile,
this);return Array.isArray(e)?r:r[0]};J.prototype._percentile=function(e){if(this.size()!==0){this._cumulate(!0);var t=this.n*e,r=this.bound_mean_cumn(t),n=r[0],i=r[1];return i===n||n===null||i===null?
(n||i).mean:this.discrete?t<=n.cumn?n.mean:i.mean:n.mean+(t-n.mean_cumn)*(i.mean-n.mean)/(i.mean_cumn-n.mean_cumn)}};function QI(e){var t=Math.floor(Math.random()*e.length);return e.splice(t,1)[0]}J.prototype.
compress=function(){if(!this.compressing){var e=this.toArray();for(this.reset(),this.compressing=!0;e.length>0;)this.push_centroid(QI(e));this._cumulate(!0),this.compressing=!1}};function Ye(e){this.config=
e||{},this.mode=this.config.mode||"auto",J.call(this,this.mode==="cont"?e.delta:!1),this.digest_ratio=this.config.ratio||.9,this.digest_thresh=this.config.thresh||1e3,this.n_unique=0}Ye.prototype=Object.
create(J.prototype);Ye.prototype.constructor=Ye;Ye.prototype.push=function(e){J.prototype.push.call(this,e),this.check_continuous()};Ye.prototype._new_centroid=function(e,t,r){this.n_unique+=1,J.prototype.
_new_centroid.call(this,e,t,r)};Ye.prototype._addweight=function(e,t,r){e.n===1&&(this.n_unique-=1),J.prototype._addweight.call(this,e,t,r)};Ye.prototype.check_continuous=function(){return this.mode!==
"auto"||this.size()<this.digest_thresh?!1:this.n_unique/this.size()>this.digest_ratio?(this.mode="cont",this.discrete=!1,this.delta=this.config.delta||.01,this.compress(),!0):!1};qy.exports={TDigest:J,
Digest:Ye}});var Dy=y((hF,My)=>{"use strict";var{TDigest:jy}=Ny(),ba=class{constructor(t,r){this.maxAgeSeconds=t||0,this.ageBuckets=r||0,this.shouldRotate=t&&r,this.ringBuffer=Array(r).fill(new jy),this.currentBuffer=
0,this.lastRotateTimestampMillis=Date.now(),this.durationBetweenRotatesMillis=t*1e3/r||1/0}size(){return _a.call(this).size()}percentile(t){return _a.call(this).percentile(t)}push(t){_a.call(this),this.
ringBuffer.forEach(r=>{r.push(t)})}reset(){this.ringBuffer.forEach(t=>{t.reset()})}compress(){this.ringBuffer.forEach(t=>{t.compress()})}};function _a(){let e=Date.now()-this.lastRotateTimestampMillis;
for(;e>this.durationBetweenRotatesMillis&&this.shouldRotate;)this.ringBuffer[this.currentBuffer]=new jy,++this.currentBuffer>=this.ringBuffer.length&&(this.currentBuffer=0),e-=this.durationBetweenRotatesMillis,
this.lastRotateTimestampMillis+=this.durationBetweenRotatesMillis;return this.ringBuffer[this.currentBuffer]}My.exports=ba});var Wy=y((fF,Uy)=>{"use strict";var ZI=D("util"),{getLabels:$y,hashObject:Gy,removeLabels:eL}=qe(),{validateLabel:va}=mt(),{Metric:tL}=fr(),zy=Dy(),rL=1e3,wa=class extends tL{constructor(t){super(t,{percentiles:[
.01,.05,.5,.9,.95,.99,.999],compressCount:rL,hashMap:{}}),this.type="summary";for(let r of this.labelNames)if(r==="quantile")throw new Error("quantile is a reserved label keyword");this.labelNames.length===
0&&(this.hashMap={[Gy({})]:{labels:{},td:new zy(this.maxAgeSeconds,this.ageBuckets),count:0,sum:0}})}observe(t,r){Fy.call(this,t===0?0:t||{})(r)}async get(){if(this.collect){let n=this.collect();n instanceof
Promise&&await n}let t=Object.keys(this.hashMap),r=[];return t.forEach(n=>{let i=this.hashMap[n];i&&(this.pruneAgedBuckets&&i.td.size()===0?delete this.hashMap[n]:(nL(i,this.percentiles).forEach(s=>{r.
push(s)}),r.push(sL(i,this)),r.push(iL(i,this))))}),{name:this.name,help:this.help,type:this.type,values:r,aggregator:this.aggregator}}reset(){Object.values(this.hashMap).forEach(r=>{r.td.reset(),r.count=
0,r.sum=0})}startTimer(t){return By.call(this,t)()}labels(...t){let r=$y(this.labelNames,t);return va(this.labelNames,r),{observe:Fy.call(this,r),startTimer:By.call(this,r)}}remove(...t){let r=$y(this.
labelNames,t);va(this.labelNames,r),eL.call(this,this.hashMap,r,this.sortedLabelNames)}};function nL(e,t){return e.td.compress(),t.map(r=>{let n=e.td.percentile(r);return{labels:Object.assign({quantile:r},
e.labels),value:n||0}})}function iL(e,t){return{metricName:`${t.name}_count`,labels:e.labels,value:e.count}}function sL(e,t){return{metricName:`${t.name}_sum`,labels:e.labels,value:e.sum}}function By(e){
return()=>{let t=process.hrtime();return r=>{let n=process.hrtime(t),i=n[0]+n[1]/1e9;return this.observe(Object.assign({},e,r),i),i}}}function Fy(e){return t=>{let r=oL(e,t);if(va(this.labelNames,e),!Number.
isFinite(r.value))throw new TypeError(`Value is not a valid number: ${ZI.format(r.value)}`);let n=Gy(r.labels,this.sortedLabelNames),i=this.hashMap[n];i||(i={labels:r.labels,td:new zy(this.maxAgeSeconds,
this.ageBuckets),count:0,sum:0}),i.td.push(r.value),i.count++,i.count%this.compressCount===0&&i.td.compress(),i.sum+=r.value,this.hashMap[n]=i}}function oL(e,t){return t===void 0?{value:e,labels:{}}:{
labels:e,value:t}}Uy.exports=wa});var Vy=y((dF,Hy)=>{"use strict";var Ea=D("url"),aL=D("http"),lL=D("https"),{gzipSync:cL}=D("zlib"),{globalRegistry:uL}=Mt(),xa=class{constructor(t,r,n){n||(n=uL),this.registry=n,this.gatewayUrl=t;let{
requireJobName:i,...s}={requireJobName:!0,...r};this.requireJobName=i,this.requestOptions=s}pushAdd(t={}){if(this.requireJobName&&!t.jobName)throw new Error("Missing jobName parameter");return Sa.call(
this,"POST",t.jobName,t.groupings)}push(t={}){if(this.requireJobName&&!t.jobName)throw new Error("Missing jobName parameter");return Sa.call(this,"PUT",t.jobName,t.groupings)}delete(t={}){if(this.requireJobName&&
!t.jobName)throw new Error("Missing jobName parameter");return Sa.call(this,"DELETE",t.jobName,t.groupings)}};async function Sa(e,t,r){let n=Ea.parse(this.gatewayUrl),i=n.pathname&&n.pathname!=="/"?n.
pathname:"",s=t?`/job/${encodeURIComponent(t)}${hL(r)}`:"",o=`${i}/metrics${s}`,a=Ea.resolve(this.gatewayUrl,o),l=Ea.parse(a),c=fL(l.href)?lL:aL,u=Object.assign(l,this.requestOptions,{method:e});return new Promise(
(h,m)=>{e==="DELETE"&&u.headers&&delete u.headers["Content-Encoding"];let p=c.request(u,f=>{let g="";f.setEncoding("utf8"),f.on("data",_=>{g+=_}),f.on("end",()=>{f.statusCode>=400?m(new Error(`push fa\
iled with status ${f.statusCode}, ${g}`)):h({resp:f,body:g})})});p.on("error",f=>{m(f)}),p.on("timeout",()=>{p.destroy(new Error("Pushgateway request timed out"))}),e!=="DELETE"?this.registry.metrics().
then(f=>{u.headers&&u.headers["Content-Encoding"]==="gzip"&&(f=cL(f)),p.write(f),p.end()}).catch(f=>{m(f)}):p.end()})}function hL(e){return e?Object.keys(e).map(t=>`/${encodeURIComponent(t)}/${encodeURIComponent(
e[t])}`).join(""):""}function fL(e){return e.search(/^https/)!==-1}Hy.exports=xa});var ka=y(Oa=>{"use strict";Oa.linearBuckets=(e,t,r)=>{if(r<1)throw new Error("Linear buckets needs a positive count");let n=new Array(r);for(let i=0;i<r;i++)n[i]=e+i*t;return n};Oa.exponentialBuckets=
(e,t,r)=>{if(e<=0)throw new Error("Exponential buckets needs a positive start");if(r<1)throw new Error("Exponential buckets needs a positive count");if(t<=1)throw new Error("Exponential buckets needs \
a factor greater than 1");let n=new Array(r);for(let i=0;i<r;i++)n[i]=e,e*=t;return n}});var ti=y(Ky=>{var dL=(function(e){return e[e.NONE=0]="NONE",e[e.ERROR=30]="ERROR",e[e.WARN=50]="WARN",e[e.INFO=60]="INFO",e[e.DEBUG=70]="DEBUG",e[e.VERBOSE=80]="VERBOSE",e[e.ALL=9999]="ALL",e})({});Ky.
DiagLogLevel=dL});var Ta=y(Yy=>{var pL="1.10.0";Yy.VERSION=pL});var Qy=y(Aa=>{var mL=Ta(),Jy=/^(\d+)\.(\d+)\.(\d+)(-(.+))?$/;function Xy(e){let t=new Set([e]),r=new Set,n=e.match(Jy);if(!n)return()=>!1;let i={major:+n[1],minor:+n[2],patch:+n[3],prerelease:n[4]};if(i.
prerelease!=null)return function(l){return l===e};function s(a){return r.add(a),!1}function o(a){return t.add(a),!0}return function(l){if(t.has(l))return!0;if(r.has(l))return!1;let c=l.match(Jy);if(!c)
return s(l);let u={major:+c[1],minor:+c[2],patch:+c[3],prerelease:c[4]};return u.prerelease!=null||i.major!==u.major?s(l):i.major===0?i.minor===u.minor&&i.patch<=u.patch?o(l):s(l):i.minor<=u.minor?o(l):
s(l)}}var gL=Xy(mL.VERSION);Aa._makeCompatibilityCheck=Xy;Aa.isCompatible=gL});var Je=y(ii=>{var mr=Ta(),yL=Qy(),_L=mr.VERSION.split(".")[0],ri=Symbol.for(`opentelemetry.js.api.${_L}`),ni=typeof globalThis=="object"?globalThis:typeof self=="object"?self:typeof window=="object"?window:
typeof global=="object"?global:{};function bL(){return Object.defineProperty({},"version",{value:mr.VERSION,enumerable:!0,writable:!1,configurable:!1})}function vL(e,t,r,n=!1){var i;let s=ni[ri]=(i=ni[ri])!==
null&&i!==void 0?i:bL();if(!n&&s[e]){let o=new Error(`@opentelemetry/api: Attempted duplicate registration of API: ${e}`);return r.error(o.stack||o.message),!1}if(s.version!=="1.10.0"){let o=new Error(
`@opentelemetry/api: Registration of version v${s.version} for ${e} does not match previously registered API v${mr.VERSION}`);return r.error(o.stack||o.message),!1}return s[e]=t,r.debug(`@opentelemetr\
y/api: Registered a global for ${e} v${mr.VERSION}.`),!0}var Zy;function wL(e){let t=ni[ri];if(t!=null){if(t!==Zy){if(!t.version||!yL.isCompatible(t.version))return;Zy=t}return t[e]}}function EL(e,t){
t.debug(`@opentelemetry/api: Unregistering a global for ${e} v${mr.VERSION}.`);let r=ni[ri];r&&delete r[e]}ii.getGlobal=wL;ii.registerGlobal=vL;ii.unregisterGlobal=EL});var t_=y(e_=>{var SL=Je(),xL=class{constructor(e){this._namespace=e.namespace||"DiagComponentLogger"}debug(...e){return gr("debug",this._namespace,e)}error(...e){return gr("error",this._namespace,e)}info(...e){
return gr("info",this._namespace,e)}warn(...e){return gr("warn",this._namespace,e)}verbose(...e){return gr("verbose",this._namespace,e)}};function gr(e,t,r){let n=SL.getGlobal("diag");if(n)return n[e](
t,...r)}e_.DiagComponentLogger=xL});var n_=y(r_=>{ti();function OL(e,t){e<0?e=0:e>9999&&(e=9999),t=t||{};function r(n,i){let s=t[n];return typeof s=="function"&&e>=i?s.bind(t):function(){}}return{error:r("error",30),warn:r("warn",50),info:r(
"info",60),debug:r("debug",70),verbose:r("verbose",80)}}r_.createLogLevelDiagLogger=OL});var Xe=y(s_=>{var si=Je(),kL=t_();ti();var TL=n_(),AL="diag",PL=class i_{static instance(){return this._instance||(this._instance=new i_),this._instance}constructor(){function t(i){return function(...s){
let o=si.getGlobal("diag");if(o)return o[i](...s)}}let r=this,n=(i,s={logLevel:60})=>{var o;if(i===r){var a;let h=new Error("Cannot use diag as the logger for itself. Please use a DiagLogger implement\
ation like ConsoleDiagLogger or a custom implementation");return r.error((a=h.stack)!==null&&a!==void 0?a:h.message),!1}typeof s=="number"&&(s={logLevel:s});let l=si.getGlobal("diag"),c=TL.createLogLevelDiagLogger(
(o=s.logLevel)!==null&&o!==void 0?o:60,i);if(l&&!s.suppressOverrideMessage){var u;let h=(u=new Error().stack)!==null&&u!==void 0?u:"<failed to generate stacktrace>";l.warn(`Current logger will be over\
written from ${h}`),c.warn(`Current logger will overwrite one already registered from ${h}`)}return si.registerGlobal("diag",c,r,!0)};r.setLogger=n,r.disable=()=>{si.unregisterGlobal(AL,r)},r.createComponentLogger=
i=>new kL.DiagComponentLogger(i),r.verbose=t("verbose"),r.debug=t("debug"),r.info=t("info"),r.warn=t("warn"),r.error=t("error")}};s_.DiagAPI=PL});var a_=y(o_=>{var RL=class yr{constructor(t){this._entries=t?new Map(t):new Map}getEntry(t){let r=this._entries.get(t);if(r)return Object.assign({},r)}getAllEntries(){return Array.from(this._entries.entries())}setEntry(t,r){
let n=new yr(this._entries);return n._entries.set(t,r),n}removeEntry(t){let r=new yr(this._entries);return r._entries.delete(t),r}removeEntries(...t){let r=new yr(this._entries);for(let n of t)r._entries.
delete(n);return r}clear(){return new yr}};o_.BaggageImpl=RL});var c_=y(l_=>{var IL=Symbol("BaggageEntryMetadata");l_.baggageEntryMetadataSymbol=IL});var Ra=y(Pa=>{var LL=Xe(),CL=a_(),qL=c_(),NL=LL.DiagAPI.instance();function jL(e={}){return new CL.BaggageImpl(new Map(Object.entries(e)))}function ML(e){return typeof e!="string"&&(NL.error(`Cannot c\
reate baggage metadata from unknown type: ${typeof e}`),e=""),{__TYPE__:qL.baggageEntryMetadataSymbol,toString(){return e}}}Pa.baggageEntryMetadataFromString=ML;Pa.createBaggage=jL});var _r=y(La=>{function DL(e){return Symbol.for(e)}var $L=new class Ia{constructor(t){let r=this;r._currentContext=t?new Map(t):new Map,r.getValue=n=>r._currentContext.get(n),r.setValue=(n,i)=>{let s=new Ia(
r._currentContext);return s._currentContext.set(n,i),s},r.deleteValue=n=>{let i=new Ia(r._currentContext);return i._currentContext.delete(n),i}}};La.ROOT_CONTEXT=$L;La.createContextKey=DL});var u_=y(qa=>{var Ca=[{n:"error",c:"error"},{n:"warn",c:"warn"},{n:"info",c:"info"},{n:"debug",c:"debug"},{n:"verbose",c:"trace"}],oi={};if(typeof console<"u")for(let e of["error","warn","info","debug",
"trace","log"])typeof console[e]=="function"&&(oi[e]=console[e]);var BL=class{constructor(){function e(t){return function(...r){let n=oi[t];if(typeof n!="function"&&(n=oi.log),typeof n!="function"&&console&&
(n=console[t],typeof n!="function"&&(n=console.log)),typeof n=="function")return n.apply(console,r)}}for(let t=0;t<Ca.length;t++)this[Ca[t].n]=e(Ca[t].c)}};qa.DiagConsoleLogger=BL;qa._originalConsoleMethods=
oi});var Na=y(ee=>{var h_=class{constructor(){}createGauge(e,t){return w_}createHistogram(e,t){return E_}createCounter(e,t){return v_}createUpDownCounter(e,t){return S_}createObservableGauge(e,t){return O_}createObservableCounter(e,t){
return x_}createObservableUpDownCounter(e,t){return k_}addBatchObservableCallback(e,t){}removeBatchObservableCallback(e){}},br=class{},f_=class extends br{add(e,t){}},d_=class extends br{add(e,t){}},p_=class extends br{record(e,t){}},
m_=class extends br{record(e,t){}},ai=class{addCallback(e){}removeCallback(e){}},g_=class extends ai{},y_=class extends ai{},__=class extends ai{},b_=new h_,v_=new f_,w_=new p_,E_=new m_,S_=new d_,x_=new g_,
O_=new y_,k_=new __;function FL(){return b_}ee.NOOP_COUNTER_METRIC=v_;ee.NOOP_GAUGE_METRIC=w_;ee.NOOP_HISTOGRAM_METRIC=E_;ee.NOOP_METER=b_;ee.NOOP_OBSERVABLE_COUNTER_METRIC=x_;ee.NOOP_OBSERVABLE_GAUGE_METRIC=
O_;ee.NOOP_OBSERVABLE_UP_DOWN_COUNTER_METRIC=k_;ee.NOOP_UP_DOWN_COUNTER_METRIC=S_;ee.NoopCounterMetric=f_;ee.NoopGaugeMetric=p_;ee.NoopHistogramMetric=m_;ee.NoopMeter=h_;ee.NoopMetric=br;ee.NoopObservableCounterMetric=
g_;ee.NoopObservableGaugeMetric=y_;ee.NoopObservableMetric=ai;ee.NoopObservableUpDownCounterMetric=__;ee.NoopUpDownCounterMetric=d_;ee.createNoopMeter=FL});var A_=y(T_=>{var GL=(function(e){return e[e.INT=0]="INT",e[e.DOUBLE=1]="DOUBLE",e})({});T_.ValueType=GL});var ci=y(li=>{var P_=class{emit(e){}enabled(){return!1}},R_=new P_;function zL(){return R_}li.NOOP_LOGGER=R_;li.NoopLogger=P_;li.createNoopLogger=zL});var L_=y(I_=>{var UL=(function(e){return e[e.UNSPECIFIED=0]="UNSPECIFIED",e[e.TRACE=1]="TRACE",e[e.TRACE2=2]="TRACE2",e[e.TRACE3=3]="TRACE3",e[e.TRACE4=4]="TRACE4",e[e.DEBUG=5]="DEBUG",e[e.DEBUG2=6]="\
DEBUG2",e[e.DEBUG3=7]="DEBUG3",e[e.DEBUG4=8]="DEBUG4",e[e.INFO=9]="INFO",e[e.INFO2=10]="INFO2",e[e.INFO3=11]="INFO3",e[e.INFO4=12]="INFO4",e[e.WARN=13]="WARN",e[e.WARN2=14]="WARN2",e[e.WARN3=15]="WARN\
3",e[e.WARN4=16]="WARN4",e[e.ERROR=17]="ERROR",e[e.ERROR2=18]="ERROR2",e[e.ERROR3=19]="ERROR3",e[e.ERROR4=20]="ERROR4",e[e.FATAL=21]="FATAL",e[e.FATAL2=22]="FATAL2",e[e.FATAL3=23]="FATAL3",e[e.FATAL4=
24]="FATAL4",e})({});I_.SeverityNumber=UL});var Ma=y(ja=>{var WL={get(e,t){if(e!=null)return e[t]},keys(e){return e==null?[]:Object.keys(e)}},HL={set(e,t,r){e!=null&&(e[t]=r)}};ja.defaultTextMapGetter=WL;ja.defaultTextMapSetter=HL});var Da=y(C_=>{var VL=(function(e){return e[e.NONE=0]="NONE",e[e.SAMPLED=1]="SAMPLED",e})({});C_.TraceFlags=VL});var hi=y(ui=>{Da();var q_="0000000000000000",N_="00000000000000000000000000000000",KL={traceId:N_,spanId:q_,traceFlags:0};ui.INVALID_SPANID=q_;ui.INVALID_SPAN_CONTEXT=KL;ui.INVALID_TRACEID=N_});var fi=y(j_=>{var YL=hi(),JL=class{constructor(e=YL.INVALID_SPAN_CONTEXT){this._spanContext=e}spanContext(){return this._spanContext}setAttribute(e,t){return this}setAttributes(e){return this}addEvent(e,t){
return this}addLink(e){return this}addLinks(e){return this}setStatus(e){return this}updateName(e){return this}end(e){}isRecording(){return!1}recordException(e,t){}};j_.NonRecordingSpan=JL});var pi=y(vr=>{hi();var XL=fi(),di=new Uint8Array([0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1,1,1,0,0,0,0,0,0,0,1,1,1,1,1,1,0,0,0,0,
0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,1,1,1,1,1,1]);function M_(e,t){if(typeof e!="string"||e.length!==t)return!1;let r=0;for(let n=0;n<e.length;n+=4)r+=(di[e.charCodeAt(n)]|0)+(di[e.charCodeAt(
n+1)]|0)+(di[e.charCodeAt(n+2)]|0)+(di[e.charCodeAt(n+3)]|0);return r===t}function D_(e){return M_(e,32)&&e!=="00000000000000000000000000000000"}function $_(e){return M_(e,16)&&e!=="0000000000000000"}
function QL(e){return D_(e.traceId)&&$_(e.spanId)}function ZL(e){return new XL.NonRecordingSpan(e)}vr.isSpanContextValid=QL;vr.isValidSpanId=$_;vr.isValidTraceId=D_;vr.wrapSpanContext=ZL});var F_=y(B_=>{var eC=_r(),tC=class{active(){return eC.ROOT_CONTEXT}with(e,t,r,...n){return t.call(r,...n)}bind(e,t){return t}enable(){return this}disable(){return this}attach(e){return{dispose(){}}}};
B_.NoopContextManager=tC});var wr=y(z_=>{var $a=Je(),Ba=Xe(),rC=F_(),Fa="context",nC=new rC.NoopContextManager,iC=Object.freeze({dispose:()=>{}}),sC=class G_{constructor(){this._attachUnsupportedWarned=!1}static getInstance(){return this.
_instance||(this._instance=new G_),this._instance}setGlobalContextManager(t){return $a.registerGlobal(Fa,t,Ba.DiagAPI.instance())}active(){return this._getContextManager().active()}with(t,r,n,...i){return this.
_getContextManager().with(t,r,n,...i)}bind(t,r){return this._getContextManager().bind(t,r)}attach(t){let r=this._getContextManager();return r.attach?r.attach(t):(this._attachUnsupportedWarned||(this._attachUnsupportedWarned=
!0,Ba.DiagAPI.instance().warn("The current ContextManager does not implement attach(). The context will not be attached. Use a ContextManager that supports attach() (e.g. AsyncLocalStorageContextManag\
er) or use with()/bind() instead.")),iC)}_getContextManager(){return $a.getGlobal(Fa)||nC}disable(){this._getContextManager().disable(),$a.unregisterGlobal(Fa,Ba.DiagAPI.instance())}};z_.ContextAPI=sC});var Ua=y(gt=>{var oC=_r(),aC=wr(),lC=fi(),Ga=oC.createContextKey("OpenTelemetry Context Key SPAN");function za(e){return e.getValue(Ga)||void 0}function cC(){return za(aC.ContextAPI.getInstance().active())}
function U_(e,t){return e.setValue(Ga,t)}function uC(e){return e.deleteValue(Ga)}function hC(e,t){return U_(e,new lC.NonRecordingSpan(t))}function fC(e){var t;return(t=za(e))===null||t===void 0?void 0:
t.spanContext()}gt.deleteSpan=uC;gt.getActiveSpan=cC;gt.getSpan=za;gt.getSpanContext=fC;gt.setSpan=U_;gt.setSpanContext=hC});var Va=y(H_=>{var dC=wr(),Wa=fi(),W_=Ua(),pC=pi(),Ha=dC.ContextAPI.getInstance(),mC=class{startSpan(e,t,r=Ha.active()){if(t?.root)return new Wa.NonRecordingSpan;let n=r&&W_.getSpanContext(r);return gC(
n)&&pC.isSpanContextValid(n)?new Wa.NonRecordingSpan(n):new Wa.NonRecordingSpan}startActiveSpan(e,t,r,n){var i;let s,o,a;if(arguments.length<2)return;arguments.length===2?a=t:arguments.length===3?(s=t,
a=r):(s=t,o=r,a=n);let l=(i=o)!==null&&i!==void 0?i:Ha.active(),c=this.startSpan(e,s,l),u=W_.setSpan(l,c);return Ha.with(u,a,void 0,c)}};function gC(e){return e!==null&&typeof e=="object"&&"spanId"in e&&
typeof e.spanId=="string"&&"traceId"in e&&typeof e.traceId=="string"&&"traceFlags"in e&&typeof e.traceFlags=="number"}H_.NoopTracer=mC});var Ka=y(V_=>{var yC=new(Va()).NoopTracer,_C=class{constructor(e,t,r,n){this._provider=e,this.name=t,this.version=r,this.options=n}startSpan(e,t,r){return this._getTracer().startSpan(e,t,r)}startActiveSpan(e,t,r,n){
let i=this._getTracer();return Reflect.apply(i.startActiveSpan,i,arguments)}_getTracer(){if(this._delegate)return this._delegate;let e=this._provider.getDelegateTracer(this.name,this.version,this.options);
return e?(this._delegate=e,this._delegate):yC}};V_.ProxyTracer=_C});var Y_=y(K_=>{var bC=(function(e){return e[e.INTERNAL=0]="INTERNAL",e[e.SERVER=1]="SERVER",e[e.CLIENT=2]="CLIENT",e[e.PRODUCER=3]="PRODUCER",e[e.CONSUMER=4]="CONSUMER",e})({});K_.SpanKind=bC});var X_=y(J_=>{var vC=(function(e){return e[e.UNSET=0]="UNSET",e[e.OK=1]="OK",e[e.ERROR=2]="ERROR",e})({});J_.SpanStatusCode=vC});var Q_=y(Ja=>{var Ya="[_0-9a-z-*/]",wC=new RegExp(`^(?:${`[a-z]${Ya}{0,255}`}|${`[a-z0-9]${Ya}{0,240}@[a-z]${Ya}{0,13}`})$`),EC=/^[ -~]{0,255}[!-~]$/,SC=/,|=/;function xC(e){return wC.test(e)}function OC(e){
return EC.test(e)&&!SC.test(e)}Ja.validateKey=xC;Ja.validateValue=OC});var sb=y(ib=>{var Z_=Q_(),Xa=32,eb=512,tb=",",rb="=",kC=class nb{constructor(t){this._internalState=new Map,t&&this._parse(t)}set(t,r){let n=this._internalState.get(t),i=this.serialize().length;if(typeof n==
"string")i+=r.length-n.length;else{if(this._internalState.size>=Xa)return this;i+=t.length+r.length+(this._internalState.size>0?2:1)}if(i>eb)return this;let s=this._clone();return s._internalState.has(
t)&&s._internalState.delete(t),s._internalState.set(t,r),s}unset(t){let r=this._clone();return r._internalState.delete(t),r}get(t){return this._internalState.get(t)}serialize(){return Array.from(this.
_internalState.keys()).reduceRight((t,r)=>(t.push(r+rb+this.get(r)),t),[]).join(tb)}_parse(t){t.length>eb||(this._internalState=t.split(tb).reduceRight((r,n)=>{let i=n.trim(),s=i.indexOf(rb);if(s!==-1){
let o=i.slice(0,s),a=i.slice(s+1,n.length);Z_.validateKey(o)&&Z_.validateValue(a)&&r.set(o,a)}return r},new Map),this._internalState.size>Xa&&(this._internalState=new Map(Array.from(this._internalState.
entries()).reverse().slice(0,Xa))))}_keys(){return Array.from(this._internalState.keys()).reverse()}_clone(){let t=new nb;return t._internalState=new Map(this._internalState),t}};ib.TraceStateImpl=kC});var ab=y(ob=>{var TC=sb();function AC(e){return new TC.TraceStateImpl(e)}ob.createTraceState=AC});var cb=y(lb=>{var PC=Va(),RC=class{getTracer(e,t,r){return new PC.NoopTracer}};lb.NoopTracerProvider=RC});var Qa=y(ub=>{var IC=Ka(),LC=new(cb()).NoopTracerProvider,CC=class{getTracer(e,t,r){var n;return(n=this.getDelegateTracer(e,t,r))!==null&&n!==void 0?n:new IC.ProxyTracer(this,e,t,r)}getDelegate(){var e;
return(e=this._delegate)!==null&&e!==void 0?e:LC}setDelegate(e){this._delegate=e}getDelegateTracer(e,t,r){var n;return(n=this._delegate)===null||n===void 0?void 0:n.getTracer(e,t,r)}};ub.ProxyTracerProvider=
CC});var fb=y(hb=>{var qC=(function(e){return e[e.NOT_RECORD=0]="NOT_RECORD",e[e.RECORD=1]="RECORD",e[e.RECORD_AND_SAMPLED=2]="RECORD_AND_SAMPLED",e})({});hb.SamplingDecision=qC});var pb=y(db=>{var NC=wr().ContextAPI.getInstance();db.context=NC});var gb=y(mb=>{var jC=Xe().DiagAPI.instance();mb.diag=jC});var _b=y(Za=>{var MC=ci(),yb=class{getLogger(e,t,r){return new MC.NoopLogger}},DC=new yb;Za.NOOP_LOGGER_PROVIDER=DC;Za.NoopLoggerProvider=yb});var vb=y(bb=>{var $C=ci(),BC=class{constructor(e,t,r,n){this._provider=e,this.name=t,this.version=r,this.options=n}emit(e){this._getLogger().emit(e)}enabled(e){return this._getLogger().enabled(e)}_getLogger(){
if(this._delegate)return this._delegate;let e=this._provider._getDelegateLogger(this.name,this.version,this.options);return e?(this._delegate=e,this._delegate):$C.NOOP_LOGGER}};bb.ProxyLogger=BC});var Eb=y(wb=>{var FC=_b(),GC=vb(),zC=class{getLogger(e,t,r){var n;return(n=this._getDelegateLogger(e,t,r))!==null&&n!==void 0?n:new GC.ProxyLogger(this,e,t,r)}_getDelegate(){var e;return(e=this._delegate)!==
null&&e!==void 0?e:FC.NOOP_LOGGER_PROVIDER}_setDelegate(e){this._delegate=e}_getDelegateLogger(e,t,r){var n;return(n=this._delegate)===null||n===void 0?void 0:n.getLogger(e,t,r)}};wb.ProxyLoggerProvider=
zC});var Tb=y(kb=>{var el=Je(),Sb=Xe(),xb=Eb(),tl="logs",UC=class Ob{constructor(){this._proxyLoggerProvider=new xb.ProxyLoggerProvider}static getInstance(){return this._instance||(this._instance=new Ob),this.
_instance}setGlobalLoggerProvider(t){let r=el.registerGlobal(tl,t,Sb.DiagAPI.instance());return r&&this._proxyLoggerProvider._setDelegate(t),r}getLoggerProvider(){return el.getGlobal(tl)||this._proxyLoggerProvider}getLogger(t,r,n){
return this.getLoggerProvider().getLogger(t,r,n)}disable(){el.unregisterGlobal(tl,Sb.DiagAPI.instance()),this._proxyLoggerProvider=new xb.ProxyLoggerProvider}};kb.LogsAPI=UC});var Pb=y(Ab=>{var WC=Tb().LogsAPI.getInstance();Ab.logs=WC});var Ib=y(rl=>{var HC=Na(),Rb=class{getMeter(e,t,r){return HC.NOOP_METER}},VC=new Rb;rl.NOOP_METER_PROVIDER=VC;rl.NoopMeterProvider=Rb});var Nb=y(qb=>{var nl=Je(),Lb=Xe(),KC=Ib(),il="metrics",YC=class Cb{constructor(){}static getInstance(){return this._instance||(this._instance=new Cb),this._instance}setGlobalMeterProvider(t){return nl.
registerGlobal(il,t,Lb.DiagAPI.instance())}getMeterProvider(){return nl.getGlobal(il)||KC.NOOP_METER_PROVIDER}getMeter(t,r,n){return this.getMeterProvider().getMeter(t,r,n)}disable(){nl.unregisterGlobal(
il,Lb.DiagAPI.instance())}};qb.MetricsAPI=YC});var Mb=y(jb=>{var JC=Nb().MetricsAPI.getInstance();jb.metrics=JC});var $b=y(Db=>{var XC=class{inject(e,t){}extract(e,t){return e}fields(){return[]}};Db.NoopTextMapPropagator=XC});var Fb=y(Er=>{var QC=_r(),ZC=wr(),sl=QC.createContextKey("OpenTelemetry Baggage Key");function Bb(e){return e.getValue(sl)||void 0}function eq(){return Bb(ZC.ContextAPI.getInstance().active())}function tq(e,t){
return e.setValue(sl,t)}function rq(e){return e.deleteValue(sl)}Er.deleteBaggage=rq;Er.getActiveBaggage=eq;Er.getBaggage=Bb;Er.setBaggage=tq});var Hb=y(Wb=>{var ol=Je(),Gb=Xe(),nq=Ra(),zb=Ma(),iq=$b(),mi=Fb(),al="propagation",sq=new iq.NoopTextMapPropagator,oq=class Ub{constructor(){this.createBaggage=nq.createBaggage,this.getBaggage=mi.getBaggage,
this.getActiveBaggage=mi.getActiveBaggage,this.setBaggage=mi.setBaggage,this.deleteBaggage=mi.deleteBaggage}static getInstance(){return this._instance||(this._instance=new Ub),this._instance}setGlobalPropagator(t){
return ol.registerGlobal(al,t,Gb.DiagAPI.instance())}inject(t,r,n=zb.defaultTextMapSetter){return this._getGlobalPropagator().inject(t,r,n)}extract(t,r,n=zb.defaultTextMapGetter){return this._getGlobalPropagator().
extract(t,r,n)}fields(){return this._getGlobalPropagator().fields()}disable(){ol.unregisterGlobal(al,Gb.DiagAPI.instance())}_getGlobalPropagator(){return ol.getGlobal(al)||sq}};Wb.PropagationAPI=oq});var Kb=y(Vb=>{var aq=Hb().PropagationAPI.getInstance();Vb.propagation=aq});var ev=y(Zb=>{var ll=Je(),Yb=Xe(),Bt=Ua(),Jb=pi(),Xb=Qa(),cl="trace",lq=class Qb{constructor(){this._proxyTracerProvider=new Xb.ProxyTracerProvider,this.wrapSpanContext=Jb.wrapSpanContext,this.isSpanContextValid=
Jb.isSpanContextValid,this.deleteSpan=Bt.deleteSpan,this.getSpan=Bt.getSpan,this.getActiveSpan=Bt.getActiveSpan,this.getSpanContext=Bt.getSpanContext,this.setSpan=Bt.setSpan,this.setSpanContext=Bt.setSpanContext}static getInstance(){
return this._instance||(this._instance=new Qb),this._instance}setGlobalTracerProvider(t){let r=ll.registerGlobal(cl,this._proxyTracerProvider,Yb.DiagAPI.instance());return r&&this._proxyTracerProvider.
setDelegate(t),r}getTracerProvider(){return ll.getGlobal(cl)||this._proxyTracerProvider}getTracer(t,r){return this.getTracerProvider().getTracer(t,r)}disable(){ll.unregisterGlobal(cl,Yb.DiagAPI.instance()),
this._proxyTracerProvider=new Xb.ProxyTracerProvider}};Zb.TraceAPI=lq});var rv=y(tv=>{var cq=ev().TraceAPI.getInstance();tv.trace=cq});var hv=y(U=>{Object.defineProperties(U,{__esModule:{value:!0},[Symbol.toStringTag]:{value:"Module"}});var uq=ti(),hq=Ra(),nv=_r(),fq=u_(),dq=Na(),pq=A_(),mq=ci(),gq=L_(),iv=Ma(),yq=Da(),ul=hi(),hl=pi(),
_q=Ka(),bq=Y_(),vq=X_(),wq=ab(),Eq=Qa(),Sq=fb(),sv=pb(),ov=gb(),av=Pb(),lv=Mb(),cv=Kb(),uv=rv(),xq={context:sv.context,diag:ov.diag,logs:av.logs,metrics:lv.metrics,propagation:cv.propagation,trace:uv.
trace};U.DiagConsoleLogger=fq.DiagConsoleLogger;U.DiagLogLevel=uq.DiagLogLevel;U.INVALID_SPANID=ul.INVALID_SPANID;U.INVALID_SPAN_CONTEXT=ul.INVALID_SPAN_CONTEXT;U.INVALID_TRACEID=ul.INVALID_TRACEID;U.
ProxyTracer=_q.ProxyTracer;U.ProxyTracerProvider=Eq.ProxyTracerProvider;U.ROOT_CONTEXT=nv.ROOT_CONTEXT;U.SamplingDecision=Sq.SamplingDecision;U.SeverityNumber=gq.SeverityNumber;U.SpanKind=bq.SpanKind;
U.SpanStatusCode=vq.SpanStatusCode;U.TraceFlags=yq.TraceFlags;U.ValueType=pq.ValueType;U.baggageEntryMetadataFromString=hq.baggageEntryMetadataFromString;U.context=sv.context;U.createContextKey=nv.createContextKey;
U.createNoopLogger=mq.createNoopLogger;U.createNoopMeter=dq.createNoopMeter;U.createTraceState=wq.createTraceState;U.default=xq;U.defaultTextMapGetter=iv.defaultTextMapGetter;U.defaultTextMapSetter=iv.
defaultTextMapSetter;U.diag=ov.diag;U.isSpanContextValid=hl.isSpanContextValid;U.isValidSpanId=hl.isValidSpanId;U.isValidTraceId=hl.isValidTraceId;U.logs=av.logs;U.metrics=lv.metrics;U.propagation=cv.
propagation;U.trace=uv.trace});var gv=y((jG,dl)=>{"use strict";var fv=hv(),fl=la(),dv="process_cpu_user_seconds_total",pv="process_cpu_system_seconds_total",mv="process_cpu_seconds_total";dl.exports=(e,t={})=>{let r=e?[e]:void 0,n=t.
prefix?t.prefix:"",i=t.labels?t.labels:{},s=t.enableExemplars?t.enableExemplars:!1,o=Object.keys(i),a=process.cpuUsage(),l=new fl({name:n+dv,help:"Total user CPU time spent in seconds.",enableExemplars:s,
registers:r,labelNames:o,collect(){let h=process.cpuUsage(),m=h.user-a.user,p=h.system-a.system;if(a=h,this.enableExemplars){let f={},g=fv.trace.getSpan(fv.context.active());g&&(f={traceId:g.spanContext().
traceId,spanId:g.spanContext().spanId}),l.inc({labels:i,value:m/1e6,exemplarLabels:f}),c.inc({labels:i,value:p/1e6,exemplarLabels:f}),u.inc({labels:i,value:(m+p)/1e6,exemplarLabels:f})}else l.inc(i,m/
1e6),c.inc(i,p/1e6),u.inc(i,(m+p)/1e6)}}),c=new fl({name:n+pv,help:"Total system CPU time spent in seconds.",enableExemplars:s,registers:r,labelNames:o}),u=new fl({name:n+mv,help:"Total user and syste\
m CPU time spent in seconds.",enableExemplars:s,registers:r,labelNames:o})};dl.exports.metricNames=[dv,pv,mv]});var _v=y((MG,pl)=>{"use strict";var Oq=ce(),kq=Math.round(Date.now()/1e3-process.uptime()),yv="process_start_time_seconds";pl.exports=(e,t={})=>{let r=t.prefix?t.prefix:"",n=t.labels?t.labels:{},i=Object.
keys(n);new Oq({name:r+yv,help:"Start time of the process since unix epoch in seconds.",registers:e?[e]:void 0,labelNames:i,aggregator:"omit",collect(){this.set(n,kq)}})};pl.exports.metricNames=[yv]});var Ev=y((DG,gl)=>{"use strict";var ml=ce(),Tq=D("fs"),Aq=["VmSize","VmRSS","VmData"],bv="process_resident_memory_bytes",vv="process_virtual_memory_bytes",wv="process_heap_bytes";function Pq(e){return e.
split(`
`).reduce((t,r)=>{if(!Aq.some(s=>r.startsWith(s)))return t;let n=r.split(":"),i=n[1].trim();return i=i.substr(0,i.length-3),i=Number(i)*1024,t[n[0]]=i,t},{})}gl.exports=(e,t={})=>{let r=e?[e]:void 0,n=t.
prefix?t.prefix:"",i=t.labels?t.labels:{},s=Object.keys(i),o=new ml({name:n+bv,help:"Resident memory size in bytes.",registers:r,labelNames:s,collect(){try{let c=Tq.readFileSync("/proc/self/status","u\
tf8"),u=Pq(c);o.set(i,u.VmRSS),a.set(i,u.VmSize),l.set(i,u.VmData)}catch{}}}),a=new ml({name:n+vv,help:"Virtual memory size in bytes.",registers:r,labelNames:s}),l=new ml({name:n+wv,help:"Process heap\
 size in bytes.",registers:r,labelNames:s})};gl.exports.metricNames=[bv,vv,wv]});var yl=y(($G,Sv)=>{"use strict";function Rq(){try{return process.memoryUsage()}catch{return}}Sv.exports=Rq});var kv=y((BG,_l)=>{"use strict";var Iq=ce(),xv=Ev(),Lq=yl(),Ov="process_resident_memory_bytes";function Cq(e,t={}){let r=t.prefix?t.prefix:"",n=t.labels?t.labels:{},i=Object.keys(n);new Iq({name:r+Ov,
help:"Resident memory size in bytes.",registers:e?[e]:void 0,labelNames:i,collect(){let s=Lq();s&&this.set(n,s.rss)}})}_l.exports=(e,t)=>process.platform==="linux"?xv(e,t):Cq(e,t);_l.exports.metricNames=
process.platform==="linux"?xv.metricNames:[Ov]});var Av=y((FG,bl)=>{"use strict";var qq=ce(),Nq=D("fs"),jq=D("process"),Tv="process_open_fds";bl.exports=(e,t={})=>{if(jq.platform!=="linux")return;let r=t.prefix?t.prefix:"",n=t.labels?t.labels:{},i=Object.
keys(n);new qq({name:r+Tv,help:"Number of open file descriptors.",registers:e?[e]:void 0,labelNames:i,collect(){try{let s=Nq.readdirSync("/proc/self/fd");this.set(n,s.length-1)}catch{}}})};bl.exports.
metricNames=[Tv]});var Rv=y((GG,vl)=>{"use strict";var Mq=ce(),Dq=D("fs"),Pv="process_max_fds",Sr;vl.exports=(e,t={})=>{if(Sr===void 0)try{let o=Dq.readFileSync("/proc/self/limits","utf8").split(`
`);for(let a of o)if(a.startsWith("Max open files")){let l=a.split(/  +/);Sr=Number(l[1]);break}}catch{return}if(Sr===void 0)return;let r=t.prefix?t.prefix:"",n=t.labels?t.labels:{},i=Object.keys(n);new Mq(
{name:r+Pv,help:"Maximum number of open file descriptors.",registers:e?[e]:void 0,labelNames:i,collect(){Sr!==void 0&&this.set(n,Sr)}})};vl.exports.metricNames=[Pv]});var Bv=y((zG,wl)=>{"use strict";var Qe=ce(),gi;try{gi=D("perf_hooks")}catch{}var Lv="nodejs_eventloop_lag_seconds",Cv="nodejs_eventloop_lag_min_seconds",qv="nodejs_eventloop_lag_max_seconds",Nv="nodej\
s_eventloop_lag_mean_seconds",jv="nodejs_eventloop_lag_stddev_seconds",Mv="nodejs_eventloop_lag_p50_seconds",Dv="nodejs_eventloop_lag_p90_seconds",$v="nodejs_eventloop_lag_p99_seconds";function Iv(e,t,r){
let n=process.hrtime(e),s=(n[0]*1e9+n[1])/1e9;t.set(r,s)}wl.exports=(e,t={})=>{let r=t.prefix?t.prefix:"",n=t.labels?t.labels:{},i=Object.keys(n),s=e?[e]:void 0,o=()=>{let g=process.hrtime();setImmediate(
Iv,g,a,n)};if(gi&&gi.monitorEventLoopDelay)try{let g=gi.monitorEventLoopDelay({resolution:t.eventLoopMonitoringPrecision});g.enable(),o=()=>{let _=process.hrtime();setImmediate(Iv,_,a,n),l.set(n,g.min/
1e9),c.set(n,g.max/1e9),u.set(n,g.mean/1e9),h.set(n,g.stddev/1e9),m.set(n,g.percentile(50)/1e9),p.set(n,g.percentile(90)/1e9),f.set(n,g.percentile(99)/1e9),g.reset()}}catch(g){if(g.code==="ERR_NOT_IMP\
LEMENTED")return;throw g}let a=new Qe({name:r+Lv,help:"Lag of event loop in seconds.",registers:s,labelNames:i,aggregator:"average",collect:o}),l=new Qe({name:r+Cv,help:"The minimum recorded event loo\
p delay.",registers:s,labelNames:i,aggregator:"min"}),c=new Qe({name:r+qv,help:"The maximum recorded event loop delay.",registers:s,labelNames:i,aggregator:"max"}),u=new Qe({name:r+Nv,help:"The mean o\
f the recorded event loop delays.",registers:s,labelNames:i,aggregator:"average"}),h=new Qe({name:r+jv,help:"The standard deviation of the recorded event loop delays.",registers:s,labelNames:i,aggregator:"\
average"}),m=new Qe({name:r+Mv,help:"The 50th percentile of the recorded event loop delays.",registers:s,labelNames:i,aggregator:"average"}),p=new Qe({name:r+Dv,help:"The 90th percentile of the record\
ed event loop delays.",registers:s,labelNames:i,aggregator:"average"}),f=new Qe({name:r+$v,help:"The 99th percentile of the recorded event loop delays.",registers:s,labelNames:i,aggregator:"average"})};
wl.exports.metricNames=[Lv,Cv,qv,Nv,jv,Mv,Dv,$v]});var Ft=y((UG,Fv)=>{"use strict";function $q(e){let t={};for(let r=0;r<e.length;r++){let n=e[r];!n||typeof n.constructor>"u"||(Object.hasOwnProperty.call(t,n.constructor.name)?t[n.constructor.name]+=1:
t[n.constructor.name]=1)}return t}function Bq(e,t,r){e.reset();for(let n in t)e.set(Object.assign({type:n},r||{}),t[n])}Fv.exports={aggregateByObjectName:$q,updateMetrics:Bq}});var Wv=y((WG,El)=>{"use strict";var{aggregateByObjectName:Fq}=Ft(),{updateMetrics:Gq}=Ft(),Gv=ce(),zv="nodejs_active_handles",Uv="nodejs_active_handles_total";El.exports=(e,t={})=>{if(typeof process._getActiveHandles!=
"function")return;let r=e?[e]:void 0,n=t.prefix?t.prefix:"",i=t.labels?t.labels:{},s=Object.keys(i);new Gv({name:n+zv,help:"Number of active libuv handles grouped by handle type. Every handle type is \
C++ class name.",labelNames:["type",...s],registers:r,collect(){let o=process._getActiveHandles();Gq(this,Fq(o),i)}}),new Gv({name:n+Uv,help:"Total number of active handles.",registers:r,labelNames:s,
collect(){let o=process._getActiveHandles();this.set(i,o.length)}})};El.exports.metricNames=[zv,Uv]});var Yv=y((HG,Sl)=>{"use strict";var Hv=ce(),{aggregateByObjectName:zq}=Ft(),{updateMetrics:Uq}=Ft(),Vv="nodejs_active_requests",Kv="nodejs_active_requests_total";Sl.exports=(e,t={})=>{if(typeof process.
_getActiveRequests!="function")return;let r=t.prefix?t.prefix:"",n=t.labels?t.labels:{},i=Object.keys(n);new Hv({name:r+Vv,help:"Number of active libuv requests grouped by request type. Every request \
type is C++ class name.",labelNames:["type",...i],registers:e?[e]:void 0,collect(){let s=process._getActiveRequests();Uq(this,zq(s),n)}}),new Hv({name:r+Kv,help:"Total number of active requests.",registers:e?
[e]:void 0,labelNames:i,collect(){let s=process._getActiveRequests();this.set(n,s.length)}})};Sl.exports.metricNames=[Vv,Kv]});var Zv=y((VG,xl)=>{"use strict";var Jv=ce(),{updateMetrics:Wq}=Ft(),Xv="nodejs_active_resources",Qv="nodejs_active_resources_total";xl.exports=(e,t={})=>{if(typeof process.getActiveResourcesInfo!="fun\
ction")return;let r=t.prefix?t.prefix:"",n=t.labels?t.labels:{},i=Object.keys(n);new Jv({name:r+Xv,help:"Number of active resources that are currently keeping the event loop alive, grouped by async re\
source type.",labelNames:["type",...i],registers:e?[e]:void 0,collect(){let s=process.getActiveResourcesInfo(),o={};for(let a=0;a<s.length;a++){let l=s[a];Object.hasOwn(o,l)?o[l]+=1:o[l]=1}Wq(this,o,n)}}),
new Jv({name:r+Qv,help:"Total number of active resources.",registers:e?[e]:void 0,labelNames:i,collect(){let s=process.getActiveResourcesInfo();this.set(n,s.length)}})};xl.exports.metricNames=[Xv,Qv]});var nw=y((KG,kl)=>{"use strict";var Ol=ce(),Hq=yl(),ew="nodejs_heap_size_total_bytes",tw="nodejs_heap_size_used_bytes",rw="nodejs_external_memory_bytes";kl.exports=(e,t={})=>{if(typeof process.memoryUsage!=
"function")return;let r=t.labels?t.labels:{},n=Object.keys(r),i=e?[e]:void 0,s=t.prefix?t.prefix:"",o=()=>{let u=Hq();u&&(a.set(r,u.heapTotal),l.set(r,u.heapUsed),u.external!==void 0&&c.set(r,u.external))},
a=new Ol({name:s+ew,help:"Process heap size from Node.js in bytes.",registers:i,labelNames:n,collect:o}),l=new Ol({name:s+tw,help:"Process heap size used from Node.js in bytes.",registers:i,labelNames:n}),
c=new Ol({name:s+rw,help:"Node.js external memory size in bytes.",registers:i,labelNames:n})};kl.exports.metricNames=[ew,tw,rw]});var ow=y((YG,Al)=>{"use strict";var Vq=ce(),iw=D("v8"),sw=["total","used","available"],Tl={};sw.forEach(e=>{Tl[e]=`nodejs_heap_space_size_${e}_bytes`});Al.exports=(e,t={})=>{try{iw.getHeapSpaceStatistics()}catch(a){
if(a.code==="ERR_NOT_IMPLEMENTED")return;throw a}let r=e?[e]:void 0,n=t.prefix?t.prefix:"",i=t.labels?t.labels:{},s=["space",...Object.keys(i)],o={};sw.forEach(a=>{o[a]=new Vq({name:n+Tl[a],help:`Proc\
ess heap space size ${a} from Node.js in bytes.`,labelNames:s,registers:r})}),o.total.collect=()=>{for(let a of iw.getHeapSpaceStatistics()){let l=a.space_name.substr(0,a.space_name.indexOf("_space"));
o.total.set({space:l,...i},a.space_size),o.used.set({space:l,...i},a.space_used_size),o.available.set({space:l,...i},a.space_available_size)}}};Al.exports.metricNames=Object.values(Tl)});var cw=y((JG,Rl)=>{"use strict";var Kq=ce(),aw=process.version,Pl=aw.slice(1).split(".").map(Number),lw="nodejs_version_info";Rl.exports=(e,t={})=>{let r=t.prefix?t.prefix:"",n=t.labels?t.labels:{},i=Object.
keys(n);new Kq({name:r+lw,help:"Node.js version info.",labelNames:["version","major","minor","patch",...i],registers:e?[e]:void 0,aggregator:"first",collect(){this.labels(aw,Pl[0],Pl[1],Pl[2],...Object.
values(n)).set(1)}})};Rl.exports.metricNames=[lw]});var hw=y((XG,Il)=>{"use strict";var Yq=ga(),Be;try{Be=D("perf_hooks")}catch{}var uw="nodejs_gc_duration_seconds",Jq=[.001,.01,.1,1,2,5],Gt=[];Be&&Be.constants&&(Gt[Be.constants.NODE_PERFORMANCE_GC_MAJOR]=
"major",Gt[Be.constants.NODE_PERFORMANCE_GC_MINOR]="minor",Gt[Be.constants.NODE_PERFORMANCE_GC_INCREMENTAL]="incremental",Gt[Be.constants.NODE_PERFORMANCE_GC_WEAKCB]="weakcb");Il.exports=(e,t={})=>{if(!Be)
return;let r=t.prefix?t.prefix:"",n=t.labels?t.labels:{},i=Object.keys(n),s=t.gcDurationBuckets?t.gcDurationBuckets:Jq,o=new Yq({name:r+uw,help:"Garbage collection duration by kind, one of major, mino\
r, incremental or weakcb.",labelNames:["kind",...i],enableExemplars:!1,buckets:s,registers:e?[e]:void 0});new Be.PerformanceObserver(l=>{let c=l.getEntries()[0],u=c.detail?Gt[c.detail.kind]:Gt[c.kind];
o.observe(Object.assign({kind:u},n),c.duration/1e3)}).observe({entryTypes:["gc"]})};Il.exports.metricNames=[uw]});var dw=y((QG,Ll)=>{"use strict";var{isObject:Xq}=qe(),Qq=gv(),Zq=_v(),eN=kv(),tN=Av(),rN=Rv(),nN=Bv(),iN=Wv(),sN=Yv(),oN=Zv(),aN=nw(),lN=ow(),cN=cw(),uN=hw(),fw={processCpuTotal:Qq,processStartTime:Zq,
osMemoryHeap:eN,processOpenFileDescriptors:tN,processMaxFileDescriptors:rN,eventLoopLag:nN,...typeof process.getActiveResourcesInfo=="function"?{processResources:oN}:{},processHandles:iN,processRequests:sN,
heapSizeAndUsed:aN,heapSpacesSizeAndUsed:lN,version:cN,gc:uN},hN=Object.keys(fw);Ll.exports=function(t){if(t!=null&&!Xq(t))throw new TypeError("config must be null, undefined, or an object");t={eventLoopMonitoringPrecision:10,
...t};for(let r of Object.values(fw))r(t.register,t)};Ll.exports.metricsList=hN});var ql=y(Cl=>{"use strict";var{Grouper:fN,hashObject:dN}=qe();function zt(e){return t=>{if(t.length===0)return;let r={help:t[0].help,name:t[0].name,type:t[0].type,values:[],aggregator:t[0].aggregator},
n=new fN;return t.forEach(i=>{i.values.forEach(s=>{let o=dN(s.labels);n.add(`${s.metricName}_${o}`,s)})}),n.forEach(i=>{if(i.length===0)return;let s={value:e(i),labels:i[0].labels};i[0].metricName&&(s.
metricName=i[0].metricName),r.values.push(s)}),r}}Cl.AggregatorFactory=zt;Cl.aggregators={sum:zt(e=>e.reduce((t,r)=>t+r.value,0)),first:zt(e=>e[0].value),omit:()=>{},average:zt(e=>e.reduce((t,r)=>t+r.
value,0)/e.length),min:zt(e=>e.reduce((t,r)=>Math.min(t,r.value),1/0)),max:zt(e=>e.reduce((t,r)=>Math.max(t,r.value),-1/0))}});var _w=y((e4,yw)=>{"use strict";var Ut=Mt(),{Grouper:pN}=qe(),{aggregators:mN}=ql(),yt=()=>{let e=D("cluster");return yt=()=>e,e},mw="prom-client:getMetricsReq",Nl="prom-client:getMetricsRes",gw=[Ut.globalRegistry],
gN=0,pw=!1,jl=new Map,yi=class extends Ut{constructor(t=Ut.PROMETHEUS_CONTENT_TYPE){super(t),yN()}clusterMetrics(){let t=gN++;return new Promise((r,n)=>{let i=!1;function s(l,c){i||(i=!0,l?n(l):r(c))}
let o={responses:[],pending:0,done:s,errorTimeout:setTimeout(()=>{let l=new Error("Operation timed out.");o.done(l)},5e3)};jl.set(t,o);let a={type:mw,requestId:t};for(let l in yt().workers)yt().workers[l].
isConnected()&&(yt().workers[l].send(a),o.pending++);o.pending===0&&(clearTimeout(o.errorTimeout),process.nextTick(()=>s(null,"")))})}get contentType(){return super.contentType}static aggregate(t,r=Ut.
PROMETHEUS_CONTENT_TYPE){let n=new Ut,i=new pN;return n.setContentType(r),t.forEach(s=>{s.forEach(o=>{i.add(o.name,o)})}),i.forEach(s=>{let o=s[0].aggregator,a=mN[o];if(typeof a!="function")throw new Error(
`'${o}' is not a defined aggregator.`);let l=a(s);if(l){let c=Object.assign({get:()=>l},l);n.registerMetric(c)}}),n}static setRegistries(t){Array.isArray(t)||(t=[t]),t.forEach(r=>{if(!(r instanceof Ut))
throw new TypeError(`Expected Registry, got ${typeof r}`)}),gw=t}};function yN(){pw||(pw=!0,yt().isMaster&&yt().on("message",(e,t)=>{if(t.type===Nl){let r=jl.get(t.requestId);if(t.error){r.done(new Error(
t.error));return}if(t.metrics.forEach(n=>r.responses.push(n)),r.pending--,r.pending===0){jl.delete(t.requestId),clearTimeout(r.errorTimeout);let i=yi.aggregate(r.responses).metrics();r.done(null,i)}}}),
yt().isWorker&&process.on("message",e=>{e.type===mw&&Promise.all(gw.map(t=>t.getMetricsAsJSON())).then(t=>{process.send({type:Nl,requestId:e.requestId,metrics:t})}).catch(t=>{process.send({type:Nl,requestId:e.
requestId,error:t.message})})}))}yw.exports=yi});var bw=y(Q=>{"use strict";Q.register=Mt().globalRegistry;Q.Registry=Mt();Object.defineProperty(Q,"contentType",{configurable:!1,enumerable:!0,get(){return Q.register.contentType},set(e){Q.register.setContentType(
e)}});Q.prometheusContentType=Q.Registry.PROMETHEUS_CONTENT_TYPE;Q.openMetricsContentType=Q.Registry.OPENMETRICS_CONTENT_TYPE;Q.validateMetricName=mt().validateMetricName;Q.Counter=la();Q.Gauge=ce();Q.
Histogram=ga();Q.Summary=Wy();Q.Pushgateway=Vy();Q.linearBuckets=ka().linearBuckets;Q.exponentialBuckets=ka().exponentialBuckets;Q.collectDefaultMetrics=dw();Q.aggregators=ql().aggregators;Q.AggregatorRegistry=
_w()});var Wc=Ae(zc(),1);import d0 from"node:path";var Uc=Symbol("octokit request hook added"),Jt=class{name;id;payload;octokit;log;constructor(t,r,n){this.name=t.name,this.id=t.id,this.payload=t.payload,this.
octokit=r,this.log=n,r[Uc]!==!0&&(r.hook.before("request",i=>{i.headers["x-github-delivery"]=t.id}),r[Uc]=!0)}repo(t){let r=this.payload.repository;if(!r)throw new Error("context.repo() is not support\
ed for this webhook event.");return Object.assign({owner:r.owner.login,repo:r.name},t)}issue(t){return Object.assign({issue_number:(this.payload.issue||this.payload.pull_request||this.payload).number},
this.repo(t))}pullRequest(t){let r=this.payload;return Object.assign({pull_number:(r.issue||r.pull_request||r).number},this.repo(t))}get isBot(){return this.payload.sender?.type==="Bot"}async config(t,r,n){
let i=this.repo({path:d0.posix.join(".github",t),defaults(a){return Wc.default.all([r||{},...a],n)}}),{config:s,files:o}=await this.octokit.config.get(i);return!r&&!o.find(a=>a.config!==null)?null:s}};import{createHmac as p0}from"node:crypto";import{timingSafeEqual as m0}from"node:crypto";import{Buffer as Hc}from"node:buffer";var Vc="6.0.0";async function jr(e,t){if(!e||!t)throw new TypeError("[@oc\
tokit/webhooks-methods] secret & payload required for sign()");if(typeof t!="string")throw new TypeError("[@octokit/webhooks-methods] payload must be a string");let r="sha256";return`${r}=${p0(r,e).update(
t).digest("hex")}`}jr.VERSION=Vc;async function Xt(e,t,r){if(!e||!t||!r)throw new TypeError("[@octokit/webhooks-methods] secret, eventPayload & signature required");if(typeof t!="string")throw new TypeError(
"[@octokit/webhooks-methods] eventPayload must be a string");let n=Hc.from(r),i=Hc.from(await jr(e,t));return n.length!==i.length?!1:m0(n,i)}Xt.VERSION=Vc;async function Kc(e,t,r,n){if(await Xt(e,t,r))
return!0;if(n!==void 0)for(let s of n){let o=await Xt(s,t,r);if(o)return o}return!1}var Fi=(e={})=>(typeof e.debug!="function"&&(e.debug=()=>{}),typeof e.info!="function"&&(e.info=()=>{}),typeof e.warn!="function"&&(e.warn=console.warn.bind(console)),typeof e.error!="function"&&(e.error=
console.error.bind(console)),e),g0=["branch_protection_configuration","branch_protection_configuration.disabled","branch_protection_configuration.enabled","branch_protection_rule","branch_protection_r\
ule.created","branch_protection_rule.deleted","branch_protection_rule.edited","check_run","check_run.completed","check_run.created","check_run.requested_action","check_run.rerequested","check_suite","\
check_suite.completed","check_suite.requested","check_suite.rerequested","code_scanning_alert","code_scanning_alert.appeared_in_branch","code_scanning_alert.closed_by_user","code_scanning_alert.create\
d","code_scanning_alert.fixed","code_scanning_alert.reopened","code_scanning_alert.reopened_by_user","code_scanning_alert.updated_assignment","commit_comment","commit_comment.created","create","custom\
_property","custom_property.created","custom_property.deleted","custom_property.promote_to_enterprise","custom_property.updated","custom_property_values","custom_property_values.updated","delete","dep\
endabot_alert","dependabot_alert.assignees_changed","dependabot_alert.auto_dismissed","dependabot_alert.auto_reopened","dependabot_alert.created","dependabot_alert.dismissed","dependabot_alert.fixed",
"dependabot_alert.reintroduced","dependabot_alert.reopened","deploy_key","deploy_key.created","deploy_key.deleted","deployment","deployment.created","deployment_protection_rule","deployment_protection\
_rule.requested","deployment_review","deployment_review.approved","deployment_review.rejected","deployment_review.requested","deployment_status","deployment_status.created","discussion","discussion.an\
swered","discussion.category_changed","discussion.closed","discussion.created","discussion.deleted","discussion.edited","discussion.labeled","discussion.locked","discussion.pinned","discussion.reopene\
d","discussion.transferred","discussion.unanswered","discussion.unlabeled","discussion.unlocked","discussion.unpinned","discussion_comment","discussion_comment.created","discussion_comment.deleted","d\
iscussion_comment.edited","fork","github_app_authorization","github_app_authorization.revoked","gollum","installation","installation.created","installation.deleted","installation.new_permissions_accep\
ted","installation.suspend","installation.unsuspend","installation_repositories","installation_repositories.added","installation_repositories.removed","installation_target","installation_target.rename\
d","issue_comment","issue_comment.created","issue_comment.deleted","issue_comment.edited","issue_comment.pinned","issue_comment.unpinned","issue_dependencies","issue_dependencies.blocked_by_added","is\
sue_dependencies.blocked_by_removed","issue_dependencies.blocking_added","issue_dependencies.blocking_removed","issue_relates_to","issue_relates_to.relates_to_added","issue_relates_to.relates_to_remov\
ed","issues","issues.assigned","issues.closed","issues.deleted","issues.demilestoned","issues.edited","issues.field_added","issues.field_removed","issues.labeled","issues.locked","issues.milestoned","\
issues.opened","issues.pinned","issues.reopened","issues.transferred","issues.typed","issues.unassigned","issues.unlabeled","issues.unlocked","issues.unpinned","issues.untyped","label","label.archived",
"label.created","label.deleted","label.edited","label.unarchived","marketplace_purchase","marketplace_purchase.cancelled","marketplace_purchase.changed","marketplace_purchase.pending_change","marketpl\
ace_purchase.pending_change_cancelled","marketplace_purchase.purchased","member","member.added","member.edited","member.removed","membership","membership.added","membership.removed","merge_group","mer\
ge_group.checks_requested","merge_group.destroyed","meta","meta.deleted","milestone","milestone.closed","milestone.created","milestone.deleted","milestone.edited","milestone.opened","org_block","org_b\
lock.blocked","org_block.unblocked","organization","organization.deleted","organization.member_added","organization.member_invited","organization.member_removed","organization.renamed","package","pack\
age.published","package.updated","page_build","personal_access_token_request","personal_access_token_request.approved","personal_access_token_request.cancelled","personal_access_token_request.created",
"personal_access_token_request.denied","ping","project","project.closed","project.created","project.deleted","project.edited","project.reopened","project_card","project_card.converted","project_card.c\
reated","project_card.deleted","project_card.edited","project_card.moved","project_column","project_column.created","project_column.deleted","project_column.edited","project_column.moved","projects_v2",
"projects_v2.closed","projects_v2.created","projects_v2.deleted","projects_v2.edited","projects_v2.reopened","projects_v2_item","projects_v2_item.archived","projects_v2_item.converted","projects_v2_it\
em.created","projects_v2_item.deleted","projects_v2_item.edited","projects_v2_item.reordered","projects_v2_item.restored","projects_v2_status_update","projects_v2_status_update.created","projects_v2_s\
tatus_update.deleted","projects_v2_status_update.edited","public","pull_request","pull_request.assigned","pull_request.auto_merge_disabled","pull_request.auto_merge_enabled","pull_request.closed","pul\
l_request.converted_to_draft","pull_request.demilestoned","pull_request.dequeued","pull_request.edited","pull_request.enqueued","pull_request.labeled","pull_request.locked","pull_request.milestoned","\
pull_request.opened","pull_request.ready_for_review","pull_request.reopened","pull_request.review_request_removed","pull_request.review_requested","pull_request.stacked","pull_request.synchronize","pu\
ll_request.unassigned","pull_request.unlabeled","pull_request.unlocked","pull_request_review","pull_request_review.dismissed","pull_request_review.edited","pull_request_review.submitted","pull_request\
_review_comment","pull_request_review_comment.created","pull_request_review_comment.deleted","pull_request_review_comment.edited","pull_request_review_thread","pull_request_review_thread.resolved","pu\
ll_request_review_thread.unresolved","push","registry_package","registry_package.published","registry_package.updated","release","release.created","release.deleted","release.edited","release.prereleas\
ed","release.published","release.released","release.unpublished","repository","repository.archived","repository.created","repository.deleted","repository.edited","repository.privatized","repository.pu\
blicized","repository.renamed","repository.transferred","repository.unarchived","repository_advisory","repository_advisory.published","repository_advisory.reported","repository_dispatch","repository_d\
ispatch.sample.collected","repository_import","repository_ruleset","repository_ruleset.created","repository_ruleset.deleted","repository_ruleset.edited","repository_vulnerability_alert","repository_vu\
lnerability_alert.create","repository_vulnerability_alert.dismiss","repository_vulnerability_alert.reopen","repository_vulnerability_alert.resolve","secret_scanning_alert","secret_scanning_alert.assig\
ned","secret_scanning_alert.created","secret_scanning_alert.metadata_created","secret_scanning_alert.metadata_removed","secret_scanning_alert.publicly_leaked","secret_scanning_alert.reopened","secret_\
scanning_alert.resolved","secret_scanning_alert.unassigned","secret_scanning_alert.validated","secret_scanning_alert_location","secret_scanning_alert_location.created","secret_scanning_scan","secret_s\
canning_scan.completed","security_advisory","security_advisory.published","security_advisory.updated","security_advisory.withdrawn","security_and_analysis","sponsorship","sponsorship.cancelled","spons\
orship.created","sponsorship.edited","sponsorship.pending_cancellation","sponsorship.pending_tier_change","sponsorship.tier_changed","star","star.created","star.deleted","status","sub_issues","sub_iss\
ues.parent_issue_added","sub_issues.parent_issue_removed","sub_issues.sub_issue_added","sub_issues.sub_issue_removed","team","team.added_to_repository","team.created","team.deleted","team.edited","tea\
m.removed_from_repository","team_add","watch","watch.started","workflow_dispatch","workflow_job","workflow_job.completed","workflow_job.in_progress","workflow_job.queued","workflow_job.waiting","workf\
low_run","workflow_run.completed","workflow_run.in_progress","workflow_run.requested"];function Mr(e,t={}){if(typeof e!="string")throw new TypeError("eventName must be of type string");if(e==="*")throw new TypeError(
'Using the "*" event with the regular Webhooks.on() function is not supported. Please use the Webhooks.onAny() method instead');if(e==="error")throw new TypeError('Using the "error" event with the reg\
ular Webhooks.on() function is not supported. Please use the Webhooks.onError() method instead');if(t.onUnknownEventName!=="ignore"&&!g0.includes(e)){if(t.onUnknownEventName!=="warn")throw new TypeError(
`"${e}" is not a known webhook name (https://developer.github.com/v3/activity/events/types/)`);(t.log||console).warn(`"${e}" is not a known webhook name (https://developer.github.com/v3/activity/event\
s/types/)`)}}function Gi(e,t,r){e.hooks[t]||(e.hooks[t]=[]),e.hooks[t].push(r)}function Zc(e,t,r){if(Array.isArray(t)){t.forEach(n=>Zc(e,n,r));return}Mr(t,{onUnknownEventName:"warn",log:e.log}),Gi(e,t,
r)}function y0(e,t){Gi(e,"*",t)}function _0(e,t){Gi(e,"error",t)}function Yc(e,t){let r;try{r=e(t)}catch(n){console.log('FATAL: Error occurred in "error" event handler'),console.log(n)}r&&r.catch&&r.catch(
n=>{console.log('FATAL: Error occurred in "error" event handler'),console.log(n)})}function b0(e,t,r){let n=[e.hooks[r],e.hooks["*"]];return t&&n.unshift(e.hooks[`${r}.${t}`]),[].concat(...n.filter(Boolean))}
function v0(e,t){let r=e.hooks.error||[];if(t instanceof Error){let o=Object.assign(new AggregateError([t],t.message),{event:t});return r.forEach(a=>Yc(a,o)),Promise.reject(o)}if(!t||!t.name){let o=new Error(
"Event name not passed");throw new AggregateError([o],o.message)}if(!t.payload){let o=new Error("Event name not passed");throw new AggregateError([o],o.message)}let n=b0(e,"action"in t.payload?t.payload.
action:null,t.name);if(n.length===0)return Promise.resolve();let i=[],s=n.map(o=>{let a=Promise.resolve(t);return e.transform&&(a=a.then(e.transform)),a.then(l=>o(l)).catch(l=>{(l===null||typeof l!="o\
bject"&&typeof l!="function")&&(l=new Error(String(l),{cause:l})),i.push(Object.assign(l,{event:t}))})});return Promise.all(s).then(()=>{if(i.length===0)return;let o=new AggregateError(i,i.map(a=>a.message).
join(`
`));throw Object.assign(o,{event:t}),r.forEach(a=>Yc(a,o)),o})}function eu(e,t,r){if(Array.isArray(t)){t.forEach(n=>eu(e,n,r));return}if(e.hooks[t]){for(let n=e.hooks[t].length-1;n>=0;n--)if(e.hooks[t][n]===
r){e.hooks[t].splice(n,1);return}}}function w0(e){let t={hooks:{},log:Fi(e&&e.log)};return e&&e.transform&&(t.transform=e.transform),{on:Zc.bind(null,t),onAny:y0.bind(null,t),onError:_0.bind(null,t),removeListener:eu.
bind(null,t),receive:v0.bind(null,t)}}async function tu(e,t,r){if(!await Kc(e,t.payload,t.signature,r).catch(()=>!1)){let s=new Error("[@octokit/webhooks] signature does not match event payload and se\
cret");return s.event=t,s.status=400,s}let i;try{i=JSON.parse(t.payload)}catch(s){throw s.message="Invalid JSON",s.status=400,new AggregateError([s],s.message)}return{id:t.id,name:t.name,payload:i}}async function E0(e,t){
return e.eventHandler.receive(await tu(e.secret,t,e.additionalSecrets))}function Jc(e){let t=e.length;if(t===0)return"/";for(;t>0&&e.charCodeAt(--t)===47;);return t===-1?"/":e.slice(0,t+1)}var S0=/^\s*(application\/json)\s*(?:;|$)/u,
x0=["x-github-event","x-hub-signature-256","x-github-delivery"];function O0(e){let{handleResponse:t,getRequestHeader:r,getPayload:n}=e;return function(s,o){let a=Jc(o.path);return async function(c,u,h){
let m;try{m=new URL(Jc(c.url),"http://localhost").pathname}catch{return t(JSON.stringify({error:`Request URL could not be parsed: ${c.url}`}),422,{"content-type":"application/json"},u)}if(m!==a)return h?.(),
t(null);if(c.method!=="POST")return t(JSON.stringify({error:`Unknown route: ${c.method} ${m}`}),404,{"content-type":"application/json"},u);let p=r(c,"content-type");if(typeof p!="string"||!S0.test(p))
return t(JSON.stringify({error:'Unsupported "Content-Type" header value. Must be "application/json"'}),415,{"content-type":"application/json",accept:"application/json"},u);let f=x0.filter(I=>r(c,I)==null).
join(", ");if(f)return t(JSON.stringify({error:`Required headers missing: ${f}`}),400,{"content-type":"application/json",accept:"application/json"},u);let g=r(c,"x-github-event"),_=r(c,"x-hub-signatur\
e-256"),b=r(c,"x-github-delivery");o.log.debug(`${g} event received (id: ${b})`);let v=!1,O,T=new Promise(I=>{O=setTimeout(()=>{v=!0,I(t(`still processing
`,202,{"Content-Type":"text/plain",accept:"application/json"},u))},o.timeout)}),P=async()=>{try{let I=await n(c);return await s.verifyAndReceive({id:b,name:g,payload:I,signature:_}),clearTimeout(O),v?
t(null):t(`ok
`,200,{"content-type":"text/plain",accept:"application/json"},u)}catch(I){if(clearTimeout(O),v)return t(null);let L=Array.from(I.errors)[0],N=L.message?`${L.name}: ${L.message}`:"Error: An Unspecified\
 error occurred",C=typeof L.status<"u"?L.status:500;return o.log.error(I),t(JSON.stringify({error:N}),C,{"content-type":"application/json",accept:"application/json"},u)}};return await Promise.race([T,
P()])}}}function k0(e,t=200,r={},n){return e===null?!1:(r["content-length"]=e.length.toString(),n.writeHead(t,r).end(e),!0)}function T0(e,t){return e.headers[t]}function A0(e){if(e.length===0)return new Uint8Array(
0);let t=0;for(let i=0;i<e.length;i++)t+=e[i].length;if(t===0)return new Uint8Array(0);let r=new Uint8Array(t),n=0;for(let i=0;i<e.length;i++)r.set(e[i],n),n+=e[i].length;return r}var Xc=new TextDecoder(
"utf-8",{fatal:!1}),Qc=Xc.decode.bind(Xc);async function P0(e){if(typeof e.body=="object"&&"rawBody"in e&&e.rawBody instanceof Uint8Array)return Qc(e.rawBody);if(typeof e.body=="string")return e.body;
let t=await R0(e);return Qc(t)}function R0(e){return new Promise((t,r)=>{let n=[];e.on("error",i=>r(new AggregateError([i],i.message))),e.on("data",n.push.bind(n)),e.on("end",()=>{let i=A0(n);queueMicrotask(
()=>t(i))})})}function ru(e,{path:t="/api/github/webhooks",log:r=Fi(),timeout:n=9e3}={}){return O0({handleResponse:k0,getRequestHeader:T0,getPayload:P0})(e,{path:t,log:r,timeout:n})}var nu=class{sign;verify;on;onAny;onError;removeListener;receive;verifyAndReceive;verifyAndParse;constructor(e){if(!e||!e.secret)throw new Error("[@octokit/webhooks] options.secret required");let t={eventHandler:w0(
e),secret:e.secret,additionalSecrets:e.additionalSecrets,hooks:{},log:Fi(e.log)};this.sign=jr.bind(null,e.secret),this.verify=Xt.bind(null,e.secret),this.on=t.eventHandler.on,this.onAny=t.eventHandler.
onAny,this.onError=t.eventHandler.onError,this.removeListener=t.eventHandler.removeListener,this.receive=t.eventHandler.receive,this.verifyAndReceive=E0.bind(null,t),this.verifyAndParse=async r=>tu(t.
secret,r,t.additionalSecrets)}};function I0(e,t){if(typeof e!="number"||!Number.isInteger(e)||e<0)throw new Error("Invalid max value");if(typeof t!="number"||!Number.isInteger(t)||t<0)throw new Error("Invalid ttl value")}var St=class{constructor(t=1e3,r=0){I0(t,r),this.first=null,this.items=Object.create(null),this.last=null,this.size=0,this.max=t,this.ttl=r}bumpLru(t){if(this.last===t)return;let r=this.last,n=t.next,
i=t.prev;this.first===t&&(this.first=n),t.next=null,t.prev=r,r.next=t,i!==null&&(i.next=n),n!==null&&(n.prev=i),this.last=t}clear(){this.items=Object.create(null),this.first=null,this.last=null,this.size=
0}delete(t){let r=this.items[t];r!==void 0&&(delete this.items[t],this.size--,r.prev!==null&&(r.prev.next=r.next),r.next!==null&&(r.next.prev=r.prev),this.first===r&&(this.first=r.next),this.last===r&&
(this.last=r.prev))}deleteMany(t){for(var r=0;r<t.length;r++)this.delete(t[r])}evict(){if(this.size>0){let t=this.first;delete this.items[t.key],--this.size===0?(this.first=null,this.last=null):(this.
first=t.next,this.first.prev=null)}}expiresAt(t){let r=this.items[t];if(r!==void 0)return r.expiry}get(t){let r=this.items[t];if(r!==void 0){if(this.ttl>0&&r.expiry<=Date.now()){this.delete(t);return}
return this.bumpLru(r),r.value}}getMany(t){let r=new Array(t.length);for(var n=0;n<t.length;n++)r[n]=this.get(t[n]);return r}keys(){return Object.keys(this.items)}set(t,r){let n=this.items[t];if(n!==void 0){
n.value=r,n.expiry=this.ttl>0?Date.now()+this.ttl:this.ttl,this.bumpLru(n);return}this.max>0&&this.size>=this.max&&this.evict();let i={expiry:this.ttl>0?Date.now()+this.ttl:this.ttl,key:t,prev:this.last,
next:null,value:r};this.items[t]=i,++this.size===1?this.first=i:this.last.next=i,this.last=i}};function zi(){let e,t;return{promise:new Promise((n,i)=>{e=n,t=i}),resolve:e,reject:t}}async function iu(e){let{octokit:t,log:r,installationId:n}=e;return n?t.auth({type:"installation",installationId:n,factory:({octokit:i,octokitOptions:s,...o})=>{let a={...s,log:r.child({name:"github"}),
throttle:s.throttle?.enabled?{...s.throttle,id:String(n)}:{enabled:!1},auth:{...s.auth,otherOptions:o,installationId:n}},l=i.constructor;return new l(a)}}):t}var vo=Ae(Cs(),1);import{Transform as Sp}from"node:stream";import{exec as _k}from"node:child_process";import{builtinModules as bk,createRequire as _f}from"node:module";import{platform as qs}from"node:os";import{resolve as vk}from"node:path";import{pathToFileURL as bf}from"node:url";
function wk(e){return(t,r)=>new Promise((n,i)=>{e(t,{windowsHide:!0,...r},(s,o,a)=>{s?i(new Error(`Failed executing '${t}': ${a||s.message}`)):n(o.trim())})})}var Ek=Symbol(),yf={__proto__:null},Sk=qs()===
"win32"?"set PATH":"printenv PATH",xk=RegExp.prototype.test.bind(qs()==="win32"?/\\npm[-\\]+cache\\_npx\\/:/\/\.npm\/_npx\//),Ok=qs()==="win32"?e=>e.replace(/^PATH=/i,"").replace(/\\\\\\\\/g,"\\\\").replace(
/\\r\\n/g,";").split(";"):e=>e.split(":"),kk=e=>{let t=Ok(e),r=t.find(xk);if(!r)throw new Error(`Failed to find temporary install directory in:
${JSON.stringify(t)}`);return r};async function Tk(e){return await import(e)}async function Ak(e,t){return await import(bf(vf(e,t)).href)}function Pk(e){return _f(import.meta.url).resolve(e)}function vf(e,t){
return _f(bf(e).href).resolve(t)}var Rk={log:e=>console.log(`[NPXI] ${e}`)};async function Tt(e,t={}){let r={logger:Rk,import:Tk,importRelative:Ak,resolve:Pk,resolveRelative:vf,onlyPackageRunner:!0,...t,
exec:wk(t.exec||_k)},n=await Ik(e);if(r.onlyPackageRunner===!0&&Dk()===!1)return Array.isArray(e)?Promise.all(n.map(s=>r.import(s.nameWithPath))):r.import(n[0].nameWithPath);let i=[];for(let s of n)try{
s.imported=await r.import(s.nameWithPath),yf[s.name]=Ek}catch{i.push(s)}if(i.length!==0){await jk(r),r.logger.log(`Package${i.length===1?"":"s"} ${i.map(s=>s.nameWithPath).join(", ")} not available lo\
cally. Attempting to use npx to install temporarily.`);try{let s=await Mk(i,r);for(let o of i)o.imported=await r.importRelative(s,o.nameWithPath),yf[o.name]=s}catch(s){throw new Error(`import failed f\
or ${i.map(o=>o.nameWithPath).join(",")} with message:
    ${s.message}

You should install ${i.map(o=>o.name).join(", ")} locally: 
    npm install ${i.map(o=>o.cli).join(" ")}

`,{cause:s})}}return Array.isArray(e)?n.map(s=>s.imported):n[0].imported}async function Ik(e){if(typeof e!="string"&&!Array.isArray(e)||Array.isArray(e)&&e.length===0||Array.isArray(e)&&e.some(n=>typeof n!="string"))throw new TypeError(`can't import invalid package name: p\
arsed name '${e}' from '${e}'`);let t=[],r=[];for(let n of Array.isArray(e)?e:[e]){let{raw:i,scope:s,name:o,packageName:a,nameWithPath:l,version:c,cli:u,path:h}=Nk(n);if(t.includes(o))throw new Error(
`cannot import the same package twice! Got: '${n}' but already saw '${o}' earlier!`);t.push(o),r.push({cli:u,name:o,nameWithPath:l,packageName:a,path:h,raw:i,scope:s,version:c,imported:null})}return r}
var wf=/^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(?:-((?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*)(?:\.(?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*))*))?(?:\+([0-9a-zA-Z-]+(?:\.[0-9a-zA-Z-]+)*))?$/u,Lk=RegExp.
prototype.test.bind(wf),Ck=/[<>*]/u,qk=/^((?:(?:@([a-z0-9-][a-z0-9-_.]*))\/)?([a-z0-9-][a-z0-9-_.]+))(?:@([^/]+))?(\/.*)?$/u;function Nk(e){if(e[0]==="."||e[0]==="/")throw new Error(`cannot import rel\
ative paths: got '${e}'`);let[t=null,r,n="",i,s="latest",o=""]=qk.exec(e)||[];if(t===null)throw new TypeError(`can't import invalid package name: parsed name '${e}' from '${e}'`);let a=`${r}${o}`,l=Ck.
test(s)?`'${r}@${s}'`:`${r}@${s}`;if(r.length===0||r.length>214||r==="favicon.ico"||r==="node_modules")throw new TypeError(`can't import invalid package name: parsed name '${r}' from '${e}'`);if(bk.includes(
r))throw new TypeError(`can only import NPM packages, got core module '${r}' from '${e}'`);return{cli:l,name:r,nameWithPath:a,packageName:i,path:o,raw:e,scope:n,version:s}}async function jk(e){let t;try{
t=await e.exec("npx --version")}catch(r){throw new Error("Couldn't execute 'npx --version'. Is npm installed and up-to-date?",{cause:r})}if(t===null||Number(wf.exec(t)?.[1])<7)throw new Error(`Require\
 npm version 7+. Got '${t}' when running 'npx --version'`)}async function Mk(e,t){let n=`npx --prefer-${e.every(a=>Lk(a.version))?"offline":"online"} -y ${e.map(a=>`-p ${a.cli}`).join(" ")}`;t.logger.
log(`Installing... (${n})`);let i;try{i=await t.exec(`${n} ${Sk}`)}catch(a){throw new Error(`Failed installing ${e.map(l=>`'${l.name}'`).join(",")} using: ${n}.`,{cause:a})}let s=kk(i),o=vk(s,"..");if(!o.
endsWith("node_modules"))throw new Error(`Found NPX temporary path of '${s}' but expected to be able to find a node_modules directory by looking in '..'.`);return t.logger.log(`Installed into ${o}.`,`\
To skip this step in future, run: npm install ${e.map(a=>a.cli).join(" ")}`),o}function Dk(){return process.env.npm_lifecycle_event==="npx"||process.env.npm_lifecycle_event==="bunx"}var Tp=Ae(Ep(),1),jP={10:"trace",20:"debug",30:"info",40:"warn",50:"error",60:"fatal"},MP=["time","pid","hostname","req","res","responseTime"].join(","),DP=["event","status","headers","request","sentr\
yEventId"].join(","),xp,Op,kp,cr;async function Ap(e={}){let t=e.logFormat!=="json",r=e.logLevelInString,n=(0,Tp.prettyFactory)({ignore:MP,errorProps:DP});return e.sentryDsn?(cr||(cr=await Tt("@sentry\
/node@9.43.0",{onlyPackageRunner:!0}),xp=cr.init,Op=cr.withScope,kp=cr.captureException),xp({dsn:e.sentryDsn,normalizeDepth:6}),new Sp({objectMode:!0,transform(i,s,o){let a=i.toString().trim(),l=JSON.
parse(a);if(l.level<50){if(t)return o(null,n(a));if(r)return o(null,bo(l));o(null,a+`
`);return}Op(c=>{let u=l.level===50?"error":"fatal";c.setLevel(u),l.event&&c.setExtra("event",l.event),l.headers&&c.setExtra("headers",l.headers),l.request&&c.setExtra("request",l.request),l.status&&c.
setExtra("status",l.status);let h=l.event?.payload||l.err?.event?.payload;if(h){let{installation:{id:p,account:{login:f}={}}={},organization:{login:g}={},repository:{owner:{login:_}={}}={}}=h;c.setUser(
{id:p,username:f||g||_})}let m=kp($P(l));if(l.event&&(l.event={id:l.event.id}),l.request&&(l.request={method:l.request.method,url:l.request.url}),l.sentryEventId=m,t)return o(null,n(l));if(r)return o(
null,bo(l));o(null,JSON.stringify(l)+`
`)})}})):new Sp({objectMode:!0,transform(i,s,o){let a=i.toString().trim();if(t)return o(null,n(a));if(r)return o(null,bo(JSON.parse(a)));o(null,a+`
`)}})}function bo(e){return e.level=jP[e.level],JSON.stringify(e)+`
`}function $P(e){let t=new Error(e.msg);return t.name=e.type||e.err?.type,t.stack=e.stack||e.err?.stack,t}async function Tn(e={}){let{level:t,logMessageKey:r,...n}=e,i={level:t||"info",name:"probot",messageKey:r||"msg"},s=await Ap(n);return s.pipe(vo.default.destination(1)),(0,vo.default)(i,s)}var Pp="6.0.3";function wo(e){e.hook.wrap("request",async(t,r)=>{if(/\/orgs\/[^/]+\/teams/.test(r.url))try{return await t(r)}catch(n){if(n.status!==404||!n.response||!n.response.headers["x-github-enterprise-version"])
throw n;let i=r.url.replace(/\/orgs\/[^/]+\/teams\/[^/]+/,"/teams/{team_id}");throw new wt(`"${r.method} ${r.url}" is not supported in your GitHub Enterprise Server version. Please replace with octoki\
t.request("${r.method} ${i}", { team_id })`,404,{request:r})}return t(r)})}wo.VERSION=Pp;var Ip=Ae(xo(),1);var BP="0.0.0-development";function FP(e){return e.request!==void 0}async function Rp(e,t,r,n){if(!FP(r)||!r?.request.request)throw r;if(r.status>=400&&!e.doNotRetry.includes(r.status)){let i=n.request.
retries!=null?n.request.retries:e.retries,s=Math.pow((n.request.retryCount||0)+1,2);throw t.retry.retryRequest(r,i,s)}throw r}async function GP(e,t,r,n){let i=new Ip.default;return i.on("failed",function(s,o){
let a=~~s.request.request?.retries,l=~~s.request.request?.retryAfter;if(n.request.retryCount=o.retryCount+1,a>o.retryCount)return l*e.retryAfterBaseValue}),i.schedule(zP.bind(null,e,t,r),n)}async function zP(e,t,r,n){
let i=await r(n);if(i.data&&i.data.errors&&i.data.errors.length>0&&/Something went wrong while executing your query/.test(i.data.errors[0].message)){let s=new wt(i.data.errors[0].message,500,{request:n,
response:i});return Rp(e,t,s,n)}return i}function Oo(e,t){let r=Object.assign({enabled:!0,retryAfterBaseValue:1e3,doNotRetry:[400,401,403,404,410,422,451],retries:3},t.retry),n={retry:{retryRequest:(i,s,o)=>(i.
request.request=Object.assign({},i.request.request,{retries:s,retryAfter:o}),i)}};return r.enabled&&(e.hook.error("request",Rp.bind(null,r,n)),e.hook.wrap("request",GP.bind(null,r,n))),n}Oo.VERSION=BP;var Cp=Ae(xo(),1),UP="0.0.0-development",ko=()=>Promise.resolve();function WP(e,t,r){return e.retryLimiter.schedule(HP,e,t,r)}async function HP(e,t,r){let{pathname:n}=new URL(r.url,"http://github.test"),
i=VP(r.method,n),s=!i&&r.method!=="GET"&&r.method!=="HEAD",o=r.method==="GET"&&n.startsWith("/search/"),a=n.startsWith("/graphql"),c=~~t.retryCount>0?{priority:0,weight:0}:{};e.clustering&&(c.expiration=
1e3*60),(s||a)&&await e.write.key(e.id).schedule(c,ko),s&&e.triggersNotification(n)&&await e.notifications.key(e.id).schedule(c,ko),o&&await e.search.key(e.id).schedule(c,ko);let u=(i?e.auth:e.global).
key(e.id).schedule(c,t,r);if(a){let h=await u;if(h.data.errors!=null&&h.data.errors.some(m=>m.type==="RATE_LIMITED"))throw Object.assign(new Error("GraphQL Rate Limit Exceeded"),{response:h,data:h.data})}
return u}function VP(e,t){return e==="PATCH"&&/^\/applications\/[^/]+\/token\/scoped$/.test(t)||e==="POST"&&(/^\/applications\/[^/]+\/token$/.test(t)||/^\/app\/installations\/[^/]+\/access_tokens$/.test(
t)||t==="/login/oauth/access_token")}var KP=["/orgs/{org}/invitations","/orgs/{org}/invitations/{invitation_id}","/orgs/{org}/teams/{team_slug}/discussions","/orgs/{org}/teams/{team_slug}/discussions/\
{discussion_number}/comments","/repos/{owner}/{repo}/collaborators/{username}","/repos/{owner}/{repo}/commits/{commit_sha}/comments","/repos/{owner}/{repo}/issues","/repos/{owner}/{repo}/issues/{issue\
_number}/comments","/repos/{owner}/{repo}/issues/{issue_number}/sub_issue","/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority","/repos/{owner}/{repo}/pulls","/repos/{owner}/{repo}/pulls/\
{pull_number}/comments","/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies","/repos/{owner}/{repo}/pulls/{pull_number}/merge","/repos/{owner}/{repo}/pulls/{pull_number}/requested\
_reviewers","/repos/{owner}/{repo}/pulls/{pull_number}/reviews","/repos/{owner}/{repo}/releases","/teams/{team_id}/discussions","/teams/{team_id}/discussions/{discussion_number}/comments"];function YP(e){
let r=`^(?:${e.map(n=>n.split("/").map(i=>i.startsWith("{")?"(?:.+?)":i).join("/")).map(n=>`(?:${n})`).join("|")})[^/]*$`;return new RegExp(r,"i")}var Lp=YP(KP),qp=Lp.test.bind(Lp),we={},JP=function(e,t){
we.global=new e.Group({id:"octokit-global",maxConcurrent:10,...t}),we.auth=new e.Group({id:"octokit-auth",maxConcurrent:1,...t}),we.search=new e.Group({id:"octokit-search",maxConcurrent:1,minTime:2e3,
...t}),we.write=new e.Group({id:"octokit-write",maxConcurrent:1,minTime:1e3,...t}),we.notifications=new e.Group({id:"octokit-notifications",maxConcurrent:1,minTime:3e3,...t})};function An(e,t){let{enabled:r=!0,
Bottleneck:n=Cp.default,id:i="no-id",timeout:s=1e3*60*2,connection:o}=t.throttle||{};if(!r)return{};let a={timeout:s};typeof o<"u"&&(a.connection=o);let l=Object.assign({clustering:o!=null,triggersNotification:qp,
fallbackSecondaryRateRetryAfter:60,retryAfterBaseValue:1e3,id:i},t.throttle);if(typeof l.onSecondaryRateLimit!="function"||typeof l.onRateLimit!="function")throw new Error(`octokit/plugin-throttling e\
rror:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);let c=!1,u=()=>{if(c)return;c=!0,we.global==null&&JP(n,a),l.global=l.global??we.global,l.auth=l.auth??we.auth,l.search=l.search??we.search,l.write=l.write??we.write,l.notifications=l.notifications??
we.notifications,l.retryLimiter=l.retryLimiter??new n;let h={},m=new n.Events(h);h.on("secondary-limit",l.onSecondaryRateLimit),h.on("rate-limit",l.onRateLimit),h.on("error",p=>e.log.warn("Error in th\
rottling-plugin limit handler",p)),l.retryLimiter.on("failed",async function(p,f){let[g,_,b]=f.args,{pathname:v}=new URL(b.url,"http://github.test");if(!(v.startsWith("/graphql")&&p.status!==401||p.status===
403||p.status===429))return;let T=~~_.retryCount;_.retryCount=T,b.request.retryCount=T;let{wantRetry:P,retryAfter:I=0}=await(async function(){if(/\bsecondary rate\b/i.test(p.message)){let L=Number(p.response.
headers["retry-after"])||g.fallbackSecondaryRateRetryAfter;return{wantRetry:await m.trigger("secondary-limit",L,b,e,T),retryAfter:L}}if(p.response.headers!=null&&p.response.headers["x-ratelimit-remain\
ing"]==="0"||(p.response.data?.errors??[]).some(L=>L.type==="RATE_LIMITED")){let L=new Date(~~p.response.headers["x-ratelimit-reset"]*1e3).getTime(),N=Math.max(Math.ceil((L-Date.now())/1e3)+1,0);return{
wantRetry:await m.trigger("rate-limit",N,b,e,T),retryAfter:N}}return{}})();if(P)return _.retryCount++,I*g.retryAfterBaseValue})};return e.hook.wrap("request",(h,m)=>(u(),WP(l,h,m))),{}}An.VERSION=UP;An.
triggersNotification=qp;var Np="4.1.0";var jp=Ae(cc(),1),XP=["json","yml","yaml"];async function Pn(e,{owner:t,repo:r,path:n,ref:i}){let s=n.split(".").pop().toLowerCase();if(!XP.includes(s))throw new Error(`[@probot/octokit-plugin-config]\
 .${s} extension is not support for configuration (path: "${n}")`);let o={method:"GET",url:"/repos/{owner}/{repo}/contents/{path}",owner:t,repo:r,path:n,mediaType:{format:"raw"},...i?{ref:i}:{}},{url:a}=e.
request.endpoint(o),l={owner:t,repo:r,path:n,url:a,config:null},c,u;try{let m=await e.request(o);c=m.data,u=m.headers}catch(m){if(m.status===404)return l;throw m}if(u["content-type"]==="application/js\
on; charset=utf-8")throw new Error(`[@probot/octokit-plugin-config] ${a} exists, but is either a directory or a submodule. Ignoring.`);if(s==="json"){if(typeof c=="string")throw new Error(`[@probot/oc\
tokit-plugin-config] Configuration could not be parsed from ${a} (invalid JSON)`);return{...l,config:c}}let h;try{h=jp.default.parse(c,{logLevel:"error"})||{}}catch(m){throw new Error(`[@probot/octoki\
t-plugin-config] Configuration could not be parsed from ${a} (invalid YAML)`,{cause:m})}if(typeof h=="string")throw new Error(`[@probot/octokit-plugin-config] Configuration could not be parsed from ${a}\
 (YAML is not an object)`);return{...l,config:h}}var QP=new RegExp("^(?:([a-z\\d](?:[a-z\\d]|-(?=[a-z\\d])){0,38})/)?([-_.\\w\\d]+)(?::([-_./\\w\\d]+\\.ya?ml))?$","i");function To({owner:e,path:t,url:r,extendsValue:n}){if(typeof n!="string")throw new Error(
`[@probot/octokit-plugin-config] Invalid value ${JSON.stringify(n)} for _extends in ${r}`);let i=n.match(QP);if(i===null)throw new Error(`[@probot/octokit-plugin-config] Invalid value "${n}" for _exte\
nds in ${r}`);return{owner:i[1]||e,repo:i[2],path:i[3]||t}}async function Mp(e,{owner:t,repo:r,path:n,branch:i}){let s=await Pn(e,{owner:t,repo:r,path:n,ref:i}),o=[s];if(!s.config){if(r===".github")return o;let c=await Pn(e,{owner:t,repo:".github",path:n});o.
push(c)}let a=o[o.length-1];if(!a.config||!a.config._extends)return o;let l=To({owner:t,path:n,url:a.url,extendsValue:a.config._extends});delete a.config._extends;do{let c=await Pn(e,l);if(o.push(c),!c.
config||!c.config._extends)return o;l=To({owner:t,path:n,url:c.url,extendsValue:c.config._extends}),delete c.config._extends;let u=o.find(h=>h.owner===l.owner&&h.repo===l.repo&&h.path===l.path);if(u)throw new Error(
`[@probot/octokit-plugin-config] Recursion detected. Ignoring  "_extends: ${c.config._extends}" from ${c.url} because ${u.url} was already loaded.`)}while(!0)}async function Dp(e,{owner:t,repo:r,defaults:n,path:i,branch:s}){let o=await Mp(e,{owner:t,repo:r,path:i,branch:s}),a=o.map(l=>l.config).reverse().filter(Boolean);return{files:o,config:typeof n=="func\
tion"?n(a):Object.assign({},n,...a)}}function Ao(e){return{config:{async get(t){return Dp(e,t)}}}}Ao.VERSION=Np;async function ZP(e){return{type:"unauthenticated",reason:e}}function eR(e){return e.status!==403||!e.response?!1:e.response.headers["x-ratelimit-remaining"]==="0"}var tR=/\babuse\b/i;function rR(e){return e.
status!==403?!1:tR.test(e.message)}async function nR(e,t,r,n){let i=t.endpoint.merge(r,n);return t(i).catch(s=>{throw s.status===404?(s.message=`Not found. May be due to lack of authentication. Reason\
: ${e}`,s):eR(s)?(s.message=`API rate limit exceeded. This maybe caused by the lack of authentication. Reason: ${e}`,s):rR(s)?(s.message=`You have triggered an abuse detection mechanism. This maybe ca\
used by the lack of authentication. Reason: ${e}`,s):s.status===401?(s.message=`Unauthorized. "${i.method} ${i.url}" failed most likely due to lack of authentication. Reason: ${e}`,s):(s.status>=400&&
s.status<500&&(s.message=s.message.replace(/\.?$/,`. May be caused by lack of authentication (${e}).`)),s)})}var ur=function(t){if(!t||!t.reason)throw new Error("[@octokit/auth-unauthenticated] No rea\
son passed to createUnauthenticatedAuth");return Object.assign(ZP.bind(null,t.reason),{hook:nR.bind(null,t.reason)})};function iR(e){let t=e.endpoint.DEFAULTS;return/^https:\/\/(api\.)?github\.com$/.test(t.baseUrl)?"https://github.com":/^https:\/\/api\..*\.ghe\.com$/.test(t.baseUrl)?t.baseUrl.replace("api.",""):t.baseUrl.
replace("/api/v3","")}async function Rn(e,t,r){let n={baseUrl:iR(e),headers:{accept:"application/json"},...r},i=await e(t,n);if("error"in i.data){let s=new wt(`${i.data.error_description} (${i.data.error}\
, ${i.data.error_uri})`,400,{request:e.endpoint.merge(t,n)});throw s.response=i,s}return i}async function Gp(e){let t=e.request||V,r=await Rn(t,"POST /login/oauth/access_token",{client_id:e.clientId,client_secret:e.clientSecret,code:e.code,redirect_uri:e.redirectUrl}),n={clientType:e.clientType,
clientId:e.clientId,clientSecret:e.clientSecret,token:r.data.access_token,scopes:r.data.scope.split(/\s+/).filter(Boolean)};if(e.clientType==="github-app"){if("refresh_token"in r.data){let i=new Date(
r.headers.date).getTime();n.refreshToken=r.data.refresh_token,n.expiresAt=$p(i,r.data.expires_in),n.refreshTokenExpiresAt=$p(i,r.data.refresh_token_expires_in)}delete n.scopes}return{...r,authentication:n}}
function $p(e,t){return new Date(e+t*1e3).toISOString()}async function zp(e){let t=e.request||V,r={client_id:e.clientId};return"scopes"in e&&Array.isArray(e.scopes)&&(r.scope=e.scopes.join(" ")),Rn(t,
"POST /login/device/code",r)}async function Po(e){let t=e.request||V,r=await Rn(t,"POST /login/oauth/access_token",{client_id:e.clientId,device_code:e.code,grant_type:"urn:ietf:params:oauth:grant-type\
:device_code"}),n={clientType:e.clientType,clientId:e.clientId,token:r.data.access_token,scopes:r.data.scope.split(/\s+/).filter(Boolean)};if("clientSecret"in e&&(n.clientSecret=e.clientSecret),e.clientType===
"github-app"){if("refresh_token"in r.data){let i=new Date(r.headers.date).getTime();n.refreshToken=r.data.refresh_token,n.expiresAt=Bp(i,r.data.expires_in),n.refreshTokenExpiresAt=Bp(i,r.data.refresh_token_expires_in)}
delete n.scopes}return{...r,authentication:n}}function Bp(e,t){return new Date(e+t*1e3).toISOString()}async function Up(e){let r=await(e.request||V)("POST /applications/{client_id}/token",{headers:{authorization:`\
basic ${btoa(`${e.clientId}:${e.clientSecret}`)}`},client_id:e.clientId,access_token:e.token}),n={clientType:e.clientType,clientId:e.clientId,clientSecret:e.clientSecret,token:e.token,scopes:r.data.scopes};
return r.data.expires_at&&(n.expiresAt=r.data.expires_at),e.clientType==="github-app"&&delete n.scopes,{...r,authentication:n}}async function Wp(e){let t=e.request||V,r=await Rn(t,"POST /login/oauth/a\
ccess_token",{client_id:e.clientId,client_secret:e.clientSecret,grant_type:"refresh_token",refresh_token:e.refreshToken}),n=new Date(r.headers.date).getTime(),i={clientType:"github-app",clientId:e.clientId,
clientSecret:e.clientSecret,token:r.data.access_token,refreshToken:r.data.refresh_token,expiresAt:Fp(n,r.data.expires_in),refreshTokenExpiresAt:Fp(n,r.data.refresh_token_expires_in)};return{...r,authentication:i}}
function Fp(e,t){return new Date(e+t*1e3).toISOString()}async function Hp(e){let t=e.request||V,r=btoa(`${e.clientId}:${e.clientSecret}`),n=await t("PATCH /applications/{client_id}/token",{headers:{authorization:`basic ${r}`},client_id:e.clientId,access_token:e.
token}),i={clientType:e.clientType,clientId:e.clientId,clientSecret:e.clientSecret,token:n.data.token,scopes:n.data.scopes};return n.data.expires_at&&(i.expiresAt=n.data.expires_at),e.clientType==="gi\
thub-app"&&delete i.scopes,{...n,authentication:i}}async function Vp(e){let t=e.request||V,r=btoa(`${e.clientId}:${e.clientSecret}`);return t("DELETE /applications/{client_id}/token",{headers:{authorization:`\
basic ${r}`},client_id:e.clientId,access_token:e.token})}async function Kp(e){let t=e.request||V,r=btoa(`${e.clientId}:${e.clientSecret}`);return t("DELETE /applications/{client_id}/grant",{headers:{authorization:`\
basic ${r}`},client_id:e.clientId,access_token:e.token})}async function Jp(e,t){let r=sR(e,t.auth);if(r)return r;let{data:n}=await zp({clientType:e.clientType,clientId:e.clientId,request:t.request||e.request,scopes:t.auth.scopes||e.scopes});await e.onVerification(
n);let i=await Ro(t.request||e.request,e.clientId,e.clientType,n);return e.authentication=i,i}function sR(e,t){if(t.refresh===!0||!e.authentication)return!1;if(e.clientType==="github-app")return e.authentication;
let r=e.authentication,n=("scopes"in t&&t.scopes||e.scopes).join(" "),i=r.scopes.join(" ");return n===i?r:!1}async function Yp(e){await new Promise(t=>setTimeout(t,e*1e3))}async function Ro(e,t,r,n){try{
let i={clientId:t,request:e,code:n.device_code},{authentication:s}=r==="oauth-app"?await Po({...i,clientType:"oauth-app"}):await Po({...i,clientType:"github-app"});return{type:"token",tokenType:"oauth",
...s}}catch(i){if(!i.response)throw i;let s=i.response.data.error;if(s==="authorization_pending")return await Yp(n.interval),Ro(e,t,r,n);if(s==="slow_down")return await Yp(n.interval+7),Ro(e,t,r,n);throw i}}
async function oR(e,t){return Jp(e,{auth:t})}async function aR(e,t,r,n){let i=t.endpoint.merge(r,n);if(/\/login\/(oauth\/access_token|device\/code)$/.test(i.url))return t(i);let{token:s}=await Jp(e,{request:t,
auth:{type:"oauth"}});return i.headers.authorization=`token ${s}`,t(i)}var lR="0.0.0-development";function Xp(e){let t=e.request||V.defaults({headers:{"user-agent":`octokit-auth-oauth-device.js/${lR} ${Fe()}`}}),
{request:r=t,...n}=e,i=e.clientType==="github-app"?{...n,clientType:"github-app",request:r}:{...n,clientType:"oauth-app",request:r,scopes:e.scopes||[]};if(!e.clientId)throw new Error('[@octokit/auth-o\
auth-device] "clientId" option must be set (https://github.com/octokit/auth-oauth-device.js#usage)');if(!e.onVerification)throw new Error('[@octokit/auth-oauth-device] "onVerification" option must be \
a function (https://github.com/octokit/auth-oauth-device.js#usage)');return Object.assign(oR.bind(null,i),{hook:aR.bind(null,i)})}var Zp="0.0.0-development";async function Qp(e){if("code"in e.strategyOptions){let{authentication:t}=await Gp({clientId:e.clientId,clientSecret:e.clientSecret,clientType:e.clientType,onTokenCreated:e.
onTokenCreated,...e.strategyOptions,request:e.request});return{type:"token",tokenType:"oauth",...t}}if("onVerification"in e.strategyOptions){let r=await Xp({clientType:e.clientType,clientId:e.clientId,
onTokenCreated:e.onTokenCreated,...e.strategyOptions,request:e.request})({type:"oauth"});return{clientSecret:e.clientSecret,...r}}if("token"in e.strategyOptions)return{type:"token",tokenType:"oauth",clientId:e.
clientId,clientSecret:e.clientSecret,clientType:e.clientType,onTokenCreated:e.onTokenCreated,...e.strategyOptions};throw new Error("[@octokit/auth-oauth-user] Invalid strategy options")}async function Io(e,t={}){
if(e.authentication||(e.authentication=e.clientType==="oauth-app"?await Qp(e):await Qp(e)),e.authentication.invalid)throw new Error("[@octokit/auth-oauth-user] Token is invalid");let r=e.authentication;
if("expiresAt"in r&&(t.type==="refresh"||new Date(r.expiresAt)<new Date)){let{authentication:n}=await Wp({clientType:"github-app",clientId:e.clientId,clientSecret:e.clientSecret,refreshToken:r.refreshToken,
request:e.request});e.authentication={tokenType:"oauth",type:"token",...n}}if(t.type==="refresh"){if(e.clientType==="oauth-app")throw new Error("[@octokit/auth-oauth-user] OAuth Apps do not support ex\
piring tokens");if(!r.hasOwnProperty("expiresAt"))throw new Error("[@octokit/auth-oauth-user] Refresh token missing");await e.onTokenCreated?.(e.authentication,{type:t.type})}if(t.type==="check"||t.type===
"reset"){let n=t.type==="check"?Up:Hp;try{let{authentication:i}=await n({clientType:e.clientType,clientId:e.clientId,clientSecret:e.clientSecret,token:e.authentication.token,request:e.request});return e.
authentication={tokenType:"oauth",type:"token",...i},t.type==="reset"&&await e.onTokenCreated?.(e.authentication,{type:t.type}),e.authentication}catch(i){throw i.status===404&&(i.message="[@octokit/au\
th-oauth-user] Token is invalid",e.authentication.invalid=!0),i}}if(t.type==="delete"||t.type==="deleteAuthorization"){let n=t.type==="delete"?Vp:Kp;try{await n({clientType:e.clientType,clientId:e.clientId,
clientSecret:e.clientSecret,token:e.authentication.token,request:e.request})}catch(i){if(i.status!==404)throw i}return e.authentication.invalid=!0,e.authentication}return e.authentication}var cR=/\/applications\/[^/]+\/(token|grant)s?/;
function hr(e){return e&&cR.test(e)}async function uR(e,t,r,n={}){let i=t.endpoint.merge(r,n);if(/\/login\/(oauth\/access_token|device\/code)$/.test(i.url))return t(i);if(hr(i.url)){let o=btoa(`${e.clientId}\
:${e.clientSecret}`);return i.headers.authorization=`basic ${o}`,t(i)}let{token:s}=e.clientType==="oauth-app"?await Io({...e,request:t}):await Io({...e,request:t});return i.headers.authorization="toke\
n "+s,t(i)}function In({clientId:e,clientSecret:t,clientType:r="oauth-app",request:n=V.defaults({headers:{"user-agent":`octokit-auth-oauth-app.js/${Zp} ${Fe()}`}}),onTokenCreated:i,...s}){let o=Object.
assign({clientType:r,clientId:e,clientSecret:t,onTokenCreated:i,strategyOptions:s,request:n});return Object.assign(Io.bind(null,o),{hook:uR.bind(null,o)})}In.VERSION=Zp;async function hR(e,t){if(t.type==="oauth-app")return{type:"oauth-app",clientId:e.clientId,clientSecret:e.clientSecret,clientType:e.clientType,headers:{authorization:`basic ${btoa(`${e.clientId}:${e.clientSecret}`)}`}};
if("factory"in t){let{type:i,...s}={...t,...e};return t.factory(s)}let r={clientId:e.clientId,clientSecret:e.clientSecret,request:e.request,...t};return(e.clientType==="oauth-app"?await In({...r,clientType:e.
clientType}):await In({...r,clientType:e.clientType}))()}async function fR(e,t,r,n){let i=t.endpoint.merge(r,n);if(/\/login\/(oauth\/access_token|device\/code)$/.test(i.url))return t(i);if(e.clientType===
"github-app"&&!hr(i.url))throw new Error(`[@octokit/auth-oauth-app] GitHub Apps cannot use their client ID/secret for basic authentication for endpoints other than "/applications/{client_id}/**". "${i.
method} ${i.url}" is not supported.`);let s=btoa(`${e.clientId}:${e.clientSecret}`);i.headers.authorization=`basic ${s}`;try{return await t(i)}catch(o){throw o.status!==401||(o.message=`[@octokit/auth\
-oauth-app] "${i.method} ${i.url}" does not support clientId/clientSecret basic authentication.`),o}}var dR="0.0.0-development";function em(e){let t=Object.assign({request:V.defaults({headers:{"user-a\
gent":`octokit-auth-oauth-app.js/${dR} ${Fe()}`}}),clientType:"oauth-app"},e);return Object.assign(hR.bind(null,t),{hook:fR.bind(null,t)})}function Ln(e){return e.includes("-----BEGIN RSA PRIVATE KEY-----")}function rm(e){return e.includes("-----BEGIN OPENSSH PRIVATE KEY-----")}function Lo(e){let t=new ArrayBuffer(e.length),r=new Uint8Array(
t);for(let n=0,i=e.length;n<i;n++)r[n]=e.charCodeAt(n);return t}function nm(e){let t=e.trim().split(`
`).slice(1,-1).join(""),r=atob(t);return Lo(r)}function im(e,t){return`${tm(e)}.${tm(t)}`}function sm(e){for(var t="",r=new Uint8Array(e),n=r.byteLength,i=0;i<n;i++)t+=String.fromCharCode(r[i]);return om(
btoa(t))}function om(e){return e.replace(/=/g,"").replace(/\+/g,"-").replace(/\//g,"_")}function tm(e){return om(btoa(JSON.stringify(e)))}import{subtle as Co}from"node:crypto";import{createPrivateKey as pR}from"node:crypto";function am(e){return Ln(e)?pR(e).export({type:"pkcs8",format:"pem"}):e}async function lm({privateKey:e,payload:t}){let r=am(e);if(Ln(r))throw new Error("[universal-github-app-jwt] Private Key is in PKCS#1 format, but only PKCS#8 is supported. See https://github.com/gr2m/\
universal-github-app-jwt#private-key-formats");if(rm(r))throw new Error("[universal-github-app-jwt] Private Key is in OpenSSH format, but only PKCS#8 is supported. See https://github.com/gr2m/universa\
l-github-app-jwt#private-key-formats");let n={name:"RSASSA-PKCS1-v1_5",hash:{name:"SHA-256"}},i={alg:"RS256",typ:"JWT"},s=nm(r),o=await Co.importKey("pkcs8",s,n,!1,["sign"]),a=im(i,t),l=Lo(a),c=await Co.
sign(n.name,o,l),u=sm(c);return`${a}.${u}`}async function qo({id:e,privateKey:t,now:r=Math.floor(Date.now()/1e3)}){let n=t.replace(/\\n/g,`
`),i=r-30,s=i+600,a=await lm({privateKey:n,payload:{iat:i,exp:s,iss:e}});return{appId:e,expiration:s,token:a}}async function qn({appId:e,privateKey:t,timeDifference:r,createJwt:n}){try{if(n){let{jwt:o,expiresAt:a}=await n(e,r);return{type:"app",token:o,appId:e,expiresAt:a}}let i={id:e,privateKey:t};r&&Object.
assign(i,{now:Math.floor(Date.now()/1e3)+r});let s=await qo(i);return{type:"app",token:s.token,appId:s.appId,expiresAt:new Date(s.expiration*1e3).toISOString()}}catch(i){throw t==="-----BEGIN RSA PRIV\
ATE KEY-----"?new Error("The 'privateKey` option contains only the first line '-----BEGIN RSA PRIVATE KEY-----'. If you are setting it using a `.env` file, make sure it is set on a single line with ne\
wlines replaced by '\n'"):i}}function mR(){return new St(15e3,1e3*60*59)}async function gR(e,t){let r=No(t),n=await e.get(r);if(!n)return;let[i,s,o,a,l,c]=n.split("|"),u=t.permissions||l.split(/,/).reduce(
(h,m)=>(/!$/.test(m)?h[m.slice(0,-1)]="write":h[m]="read",h),{});return{token:i,createdAt:s,expiresAt:o,permissions:u,repositoryIds:t.repositoryIds,repositoryNames:t.repositoryNames,singleFileName:c,repositorySelection:a}}
async function yR(e,t,r){let n=No(t),i=t.permissions?"":Object.keys(r.permissions).map(o=>`${o}${r.permissions[o]==="write"?"!":""}`).join(","),s=[r.token,r.createdAt,r.expiresAt,r.repositorySelection,
i,r.singleFileName].join("|");await e.set(n,s)}function No({installationId:e,permissions:t={},repositoryIds:r=[],repositoryNames:n=[]}){let i=Object.keys(t).sort().map(a=>t[a]==="read"?a:`${a}!`).join(
","),s=r.sort().join(","),o=n.join(",");return[e,s,o,i].filter(Boolean).join("|")}function cm({installationId:e,token:t,createdAt:r,expiresAt:n,repositorySelection:i,permissions:s,repositoryIds:o,repositoryNames:a,
singleFileName:l}){return Object.assign({type:"token",tokenType:"installation",token:t,installationId:e,permissions:s,createdAt:r,expiresAt:n,repositorySelection:i},o?{repositoryIds:o}:null,a?{repositoryNames:a}:
null,l?{singleFileName:l}:null)}async function um(e,t,r){let n=Number(t.installationId||e.installationId);if(!n)throw new Error("[@octokit/auth-app] installationId option is required for installation \
authentication.");if(t.factory){let{type:s,factory:o,oauthApp:a,...l}={...e,...t};return o(l)}let i=r||e.request;return _R(e,{...t,installationId:n},i)}var Cn=new Map;function _R(e,t,r){let n=No(t);if(Cn.
has(n))return Cn.get(n);let i=bR(e,t,r).finally(()=>Cn.delete(n));return Cn.set(n,i),i}async function bR(e,t,r){if(!t.refresh){let v=await gR(e.cache,t);if(v){let{token:O,createdAt:T,expiresAt:P,permissions:I,
repositoryIds:L,repositoryNames:N,singleFileName:C,repositorySelection:q}=v;return cm({installationId:t.installationId,token:O,createdAt:T,expiresAt:P,permissions:I,repositorySelection:q,repositoryIds:L,
repositoryNames:N,singleFileName:C})}}let n=await qn(e),i={installation_id:t.installationId,mediaType:{previews:["machine-man"]},headers:{authorization:`bearer ${n.token}`}};t.repositoryIds&&Object.assign(
i,{repository_ids:t.repositoryIds}),t.repositoryNames&&Object.assign(i,{repositories:t.repositoryNames}),t.permissions&&Object.assign(i,{permissions:t.permissions});let{data:{token:s,expires_at:o,repositories:a,
permissions:l,repository_selection:c,single_file:u}}=await r("POST /app/installations/{installation_id}/access_tokens",i),h=l||{},m=c||"all",p=a?a.map(v=>v.id):void 0,f=a?a.map(v=>v.name):void 0,g=new Date().
toISOString(),_={token:s,createdAt:g,expiresAt:o,repositorySelection:m,permissions:h,repositoryIds:p,repositoryNames:f};u&&Object.assign(i,{singleFileName:u}),await yR(e.cache,t,_);let b={installationId:t.
installationId,token:s,createdAt:g,expiresAt:o,repositorySelection:m,permissions:h,repositoryIds:p,repositoryNames:f};return u&&Object.assign(b,{singleFileName:u}),cm(b)}async function vR(e,t){switch(t.
type){case"app":return qn(e);case"oauth-app":return e.oauthApp({type:"oauth-app"});case"installation":return um(e,{...t,type:"installation"});case"oauth-user":return e.oauthApp(t);default:throw new Error(
`Invalid auth type: ${t.type}`)}}var wR=["/app","/app/hook/config","/app/hook/deliveries","/app/hook/deliveries/{delivery_id}","/app/hook/deliveries/{delivery_id}/attempts","/app/installations","/app/\
installations/{installation_id}","/app/installations/{installation_id}/access_tokens","/app/installations/{installation_id}/suspended","/app/installation-requests","/marketplace_listing/accounts/{acco\
unt_id}","/marketplace_listing/plan","/marketplace_listing/plans","/marketplace_listing/plans/{plan_id}/accounts","/marketplace_listing/stubbed/accounts/{account_id}","/marketplace_listing/stubbed/pla\
n","/marketplace_listing/stubbed/plans","/marketplace_listing/stubbed/plans/{plan_id}/accounts","/orgs/{org}/installation","/repos/{owner}/{repo}/installation","/users/{username}/installation","/enter\
prises/{enterprise}/installation"];function ER(e){let r=`^(?:${e.map(n=>n.split("/").map(i=>i.startsWith("{")?"(?:.+?)":i).join("/")).map(n=>`(?:${n})`).join("|")})$`;return new RegExp(r,"i")}var SR=ER(
wR);function xR(e){return!!e&&SR.test(e.split("?")[0])}var OR=5*1e3;function kR(e){return!(e.message.match(/'Expiration time' claim \('exp'\) is too far in the future/)||e.message.match(/'Expiration time' claim \('exp'\) must be a numeric value representing the future time at which the assertion expires/)||
e.message.match(/'Issued at' claim \('iat'\) must be an Integer representing the time that the assertion was issued/))}async function TR(e,t,r,n){let i=t.endpoint.merge(r,n),s=i.url;if(/\/login\/oauth\/access_token$/.
test(s))return t(i);if(xR(s.replace(t.endpoint.DEFAULTS.baseUrl,""))){let{token:l}=await qn(e);i.headers.authorization=`bearer ${l}`;let c;try{c=await t(i)}catch(u){if(kR(u)||typeof u.response.headers.
date>"u")throw u;let h=Math.floor((Date.parse(u.response.headers.date)-Date.parse(new Date().toString()))/1e3);e.log.warn(u.message),e.log.warn(`[@octokit/auth-app] GitHub API time and system time are\
 different by ${h} seconds. Retrying request with the difference accounted for.`);let{token:m}=await qn({...e,timeDifference:h});return i.headers.authorization=`bearer ${m}`,t(i)}return c}if(hr(s)){let l=await e.
oauthApp({type:"oauth-app"});return i.headers.authorization=l.headers.authorization,t(i)}let{token:o,createdAt:a}=await um(e,{},t.defaults({baseUrl:i.baseUrl}));return i.headers.authorization=`token ${o}`,
hm(e,t,i,a)}async function hm(e,t,r,n,i=0){let s=+new Date-+new Date(n);try{return await t(r)}catch(o){if(o.status!==401)throw o;if(s>=OR)throw i>0&&(o.message=`After ${i} retries within ${s/1e3}s of \
creating the installation access token, the response remains 401. At this point, the cause may be an authentication problem or a system outage. Please check https://www.githubstatus.com for status inf\
ormation`),o;++i;let a=i*1e3;return e.log.warn(`[@octokit/auth-app] Retrying after 401 response to account for token replication delay (retry: ${i}, wait: ${a/1e3}s)`),await new Promise(l=>setTimeout(
l,a)),hm(e,t,r,n,i)}}var AR="8.3.1";function fm(e){if(!e.appId)throw new Error("[@octokit/auth-app] appId option is required");if(!e.privateKey&&!e.createJwt)throw new Error("[@octokit/auth-app] priva\
teKey option is required");if(e.privateKey&&e.createJwt)throw new Error("[@octokit/auth-app] privateKey and createJwt options are mutually exclusive");if("installationId"in e&&!e.installationId)throw new Error(
"[@octokit/auth-app] installationId is set to a falsy value");let t=e.log||{};typeof t.warn!="function"&&(t.warn=console.warn.bind(console));let r=e.request||V.defaults({headers:{"user-agent":`octokit\
-auth-app.js/${AR} ${Fe()}`}}),n=Object.assign({request:r,cache:mR()},e,e.installationId?{installationId:Number(e.installationId)}:{},{log:t,oauthApp:em({clientType:"github-app",clientId:e.clientId||"",
clientSecret:e.clientSecret||"",request:r})});return Object.assign(vR.bind(null,n),{hook:TR.bind(null,n)})}async function PR(e,t){if(t.type!=="event-octokit"){if(e.type==="token"&&t.type==="installation"&&t.factory){let{type:o,factory:a,...l}=t;return a(Object.assign({},l,{octokit:e.octokit,octokitOptions:e.
octokitOptions}))}return e.auth(t)}if(e.type!=="app")return e.octokit;let r=t.event.payload.action,n=t.event.payload.installation&&t.event.payload.installation.id,i=t.event.name+(r?"."+r:""),s=e.octokit.
constructor;if(!n){let{auth:o,...a}=e.octokitOptions;return new s({authStrategy:ur,auth:{reason:`Handling a "${i}" event: an "installation" key is missing. The installation ID cannot be determined`},...a})}
if(t.event.name==="installation"&&["suspend","deleted"].includes(String(r))){let{auth:o,...a}=e.octokitOptions;return new s({authStrategy:ur,auth:{reason:`Handling a "${i}" event: The app's access has\
 been revoked from @octokit (id: ${n})`},...a})}return e.auth({type:"installation",installationId:n,factory:o=>{let a=Object.assign({},e.octokitOptions,{auth:Object.assign({},o,{installationId:n})});return new s(
a)}})}function RR(e){let t={octokit:e.octokit,octokitOptions:e.octokitOptions};return"token"in e?{type:"token",auth:Tc(String(e.token)),...t}:"appId"in e&&("privateKey"in e||"createJwt"in e)?{type:"ap\
p",auth:fm(e),...t}:{type:"unauthenticated",auth:ur({reason:'Neither "appId"/"privateKey" nor "token" have been set as auth options'}),...t}}var IR="0.0.0-development";function dm(e){let t=RR(e);return Object.
assign(PR.bind(null,t),{hook:t.auth.hook})}dm.VERSION=IR;var pm=dm;function mm(e){e.hook.error("request",(t,r)=>{if("status"in t){let{method:n,url:i,...s}=e.request.endpoint.parse(r),o=`GitHub request: ${n} ${i} - ${t.status}`;e.log.debug(s.body||{},o)}throw t}),e.hook.
after("request",(t,r)=>{let{method:n,url:i,...s}=e.request.endpoint.parse(r),o=`GitHub request: ${n} ${i} - ${t.status}`;e.log.debug(s.body||{},o)})}var Lt="14.3.2";var gm={authStrategy:pm,throttle:{enabled:!0,onSecondaryRateLimit:(e,t,r)=>(r.log.warn(`Secondary Rate limit hit with "${t.method} ${t.url}", retrying in ${e} seconds.`),!0),onRateLimit:(e,t,r)=>(r.log.
warn(`Rate limit hit with "${t.method} ${t.url}", retrying in ${e} seconds.`),!0)},userAgent:`probot/${Lt}`},Ct=Ac.plugin(An,Oo,Pc,Rc,wo,mm,Ao).defaults(e=>({...gm,...e,throttle:{...gm.throttle,...e?.
throttle}}));var Ko=Ae(Cg(),1);async function Ng(e){let{log:t,redisConfig:r}=e,n={onRateLimit:(s,o)=>(t.warn(`Request quota exhausted for request ${o.method} ${o.url}`),o.request.retryCount<=2?(t.info(`Retrying af\
ter ${s} seconds!`),!0):!1),onSecondaryRateLimit:(s,o)=>{t.warn(`Secondary quota detected for request ${o.method} ${o.url}`)}};if(!r)return n;let i=new Ko.default.IORedisConnection({client:await zR(e)});
return i.on("error",s=>{t.error(Object.assign(s,{source:"bottleneck"}))}),n.Bottleneck=Ko.default,n.connection=i,n}var qg=null;async function zR({redisConfig:e}){if(qg??=(await Tt("ioredis@5.9.3",{onlyPackageRunner:!0})).
Redis,e)return new qg(e)}async function jg(e){let t=e.githubToken?{token:e.githubToken,request:V.defaults({request:{fetch:e.request?.fetch}})}:{cache:e.cache,appId:e.appId,privateKey:e.privateKey,request:V.defaults({request:{
fetch:e.request?.fetch}})},r=e.log.child({name:"octokit"}),n=await Ng({log:r,redisConfig:e.redisConfig}),i={log:r,auth:t};return e.request&&(i.request=e.request),e.baseUrl&&(i.baseUrl=e.baseUrl),n&&(i.
throttle=n),e.Octokit.defaults(s=>{let o=Object.assign({},i,s,{auth:s.auth?Object.assign({},i.auth,s.auth):i.auth});return s.throttle&&(o.throttle=Object.assign({},i.throttle,s.throttle)),o})}function Mg(e){return t=>{let r=t instanceof AggregateError?t.errors:[t],n=t.event;for(let i of r){let s=(i.message||"").toLowerCase();if(s.includes("x-hub-signature-256")){e.error(i,"Go to https://gi\
thub.com/settings/apps/YOUR_APP and verify that the Webhook secret matches the value of the WEBHOOK_SECRET environment variable.");continue}if(s.includes("pem")||s.includes("json web token")){e.error(
i,"Your private key (a .pem file or PRIVATE_KEY environment variable) or APP_ID is incorrect. Go to https://github.com/settings/apps/YOUR_APP, verify that APP_ID is set correctly, and generate a new P\
EM file if necessary.");continue}e.child({name:"event",id:n?.id}).error(i)}}}async function Dg(e,t){let r=await e.octokit.auth({type:"event-octokit",event:t}),n=e.log.child({name:"event",id:t.id});return new Jt(t,r,n)}function $g(e){let t=new nu({log:e.log,secret:e.webhookSecret,transform:r=>Dg(e,r)});return t.onError(Mg(e.log)),t}var Ug=Ae(zg(),1);var Wn="/api/github/webhooks",Wg="development";var Hg=0,rI=1,Hn=2,dt=class{static defaults(t){return class extends this{constructor(...n){let i=n[0]||{};super(Object.assign({},t,i))}}}#e;constructor(t={}){if(!t.githubToken){if(!t.appId)throw new Error(
"appId option is required");if(!t.privateKey)throw new Error("privateKey option is required")}this.#e={initializationState:Hg,initializedPromise:zi(),initEventListeners:[],cache:null,octokit:null,webhooks:null,
log:t.log||null,logFormat:t.logFormat||"pretty",logLevelInString:t.logLevelInString||!1,logLevel:t.logLevel||"warn",logMessageKey:t.logMessageKey,sentryDsn:t.sentryDsn,githubToken:t.githubToken,appId:Number.
parseInt(t.appId,10),privateKey:t.privateKey,host:t.host,port:t.port,OctokitBase:t.Octokit||Ct,baseUrl:t.baseUrl,redisConfig:t.redisConfig,webhookPath:t.webhookPath||Wn,webhookSecret:t.secret||Wg,request:t.
request,server:t.server},this.#l().catch(()=>{})}async#l(){if(this.#e.initializationState!==Hg)return this.#e.initializedPromise.promise;this.#e.initializationState=rI;try{this.#e.cache=new St(15e3,1e3*
60*59),this.#e.log=this.#e.log||await Tn({logFormat:this.#e.logFormat,logLevelInString:this.#e.logLevelInString,level:this.#e.logLevel,logMessageKey:this.#e.logMessageKey,sentryDsn:this.#e.sentryDsn}),
this.#e.log=this.#e.log.child({name:"probot"});let t=await jg({githubToken:this.#e.githubToken,Octokit:this.#e.OctokitBase,appId:this.#e.appId,privateKey:this.#e.privateKey,cache:this.#e.cache,log:this.#e.
log,redisConfig:this.#e.redisConfig,baseUrl:this.#e.baseUrl,request:this.#e.request});this.#e.octokit=new t,this.#e.webhooks=$g({log:this.#e.log,octokit:this.#e.octokit,webhookSecret:this.#e.webhookSecret}),
this.#e.initializationState=Hn;for(let[r,n,i]of this.#e.initEventListeners)switch(r){case"on":this.#e.webhooks.on(i,n);break;case"onAny":this.#e.webhooks.onAny(n);break;case"onError":this.#e.webhooks.
onError(n);break}this.#e.initEventListeners.length=0,this.#e.initializedPromise.resolve()}catch(t){this.#e.log?this.#e.log.error({err:t},"Failed to initialize Probot"):console.error("Failed to initial\
ize Probot",t),this.#e.initializedPromise.reject(t)}finally{return this.#e.initializedPromise.promise}}async getNodeMiddleware({log:t,path:r}={}){return await this.#l(),ru(this.#e.webhooks,{log:t||this.#e.
log,path:r||this.#e.webhookPath})}async auth(t){return await this.#l(),await iu({log:this.#e.log,octokit:this.#e.octokit,installationId:t})}async load(t,r={cwd:process.cwd()}){if(await this.#e.initializedPromise.
promise,typeof r.addHandler!="function"&&(r.addHandler=this.#e.server?this.#e.server.addHandler.bind(this.#e.server):()=>{throw new Error("No server instance")}),Array.isArray(t)){for(let n of t)await this.
load(n,r);return}await t(this,r)}get log(){return this.#e.log}on=(t,r)=>{if(Array.isArray(t))for(let n of t)Mr(n,{onUnknownEventName:"ignore"});else Mr(t,{onUnknownEventName:"ignore"});if(this.#e.initializationState!==
Hn){this.#e.initEventListeners.push(["on",r,t]);return}this.#e.webhooks.on(t,r)};onAny=t=>{if(this.#e.initializationState!==Hn){this.#e.initEventListeners.push(["onAny",t]);return}this.#e.webhooks.onAny(
t)};onError=t=>{if(this.#e.initializationState!==Hn){this.#e.initEventListeners.push(["onError",t]);return}this.#e.webhooks.onError(t)};async ready(){return await this.#e.initializedPromise.promise,this}async receive(t){
await this.#e.initializedPromise.promise,this.#e.log.debug({event:t},"Webhook received"),await this.#e.webhooks.receive(t)}static get version(){return Lt}get version(){return Lt}get webhooks(){return this.#e.
webhooks}get webhookPath(){return this.#e.webhookPath}};var sI=Ae(cc(),1);var Kg=new TextDecoder("utf-8",{fatal:!1}),kB=Kg.decode.bind(Kg);import{resolve as Yg}from"node:path";import{existsSync as aI,readdirSync as lI,readFileSync as Jg}from"node:fs";var cI="0.0.0-development",Qg="-----BEGIN RSA PRIVATE KEY-----",Zg="-----END RSA PRIVATE\
 KEY-----",ey="-----BEGIN PRIVATE KEY-----",ty="-----END PRIVATE KEY-----";function uI(e){return e.includes(Qg)&&e.includes(Zg)}function hI(e){return e.includes(ey)&&e.includes(ty)}function Vn(e={}){let t=e.
env||process.env,r=e.cwd||process.cwd();if(e.filepath)return Jg(Yg(r,e.filepath),"utf-8");if(t.PRIVATE_KEY){let i=t.PRIVATE_KEY;if(fI(i)&&(i=Buffer.from(i,"base64").toString()),i.indexOf("\\n")!==-1&&
(i=i.replace(/\\n/g,`
`)),uI(i))return i.indexOf(`
`)===-1&&(i=Xg({privateKey:i,begin:Qg,end:Zg})),i;if(hI(i))return i.indexOf(`
`)===-1&&(i=Xg({privateKey:i,begin:ey,end:ty})),i;throw new Error('[@probot/get-private-key] The contents of "env.PRIVATE_KEY" could not be validated. Please check to ensure you have copied the conten\
ts of the .pem file correctly.')}if(t.PRIVATE_KEY_PATH){let i=Yg(r,t.PRIVATE_KEY_PATH);if(aI(i))return Jg(i,"utf-8");throw new Error(`[@probot/get-private-key] Private key does not exists at path: "${t.
PRIVATE_KEY_PATH}". Please check to ensure that "env.PRIVATE_KEY_PATH" is correct.`)}let n=lI(r).filter(i=>i.endsWith(".pem"));if(n.length>1){let i=n.join(", ");throw new Error(`[@probot/get-private-k\
ey] More than one file found: "${i}". Set { filepath } option or set one of the environment variables: PRIVATE_KEY, PRIVATE_KEY_PATH`)}else if(n[0])return Vn({filepath:n[0],cwd:r});return null}function fI(e){
return Buffer.from(e,"base64").toString("base64")===e}function Xg({privateKey:e,begin:t,end:r}){let n=e.length-t.length-r.length-2,i=e.substr(t.length+1,n);return`${t}
${i.trim().replace(/\s+/g,`
`)}
${r}`}Vn.VERSION=cI;import{once as mI}from"node:events";import{createServer as gI}from"node:http";function pt(e,t,r){e.writeHead(t,{"content-type":"application/json"}).end(JSON.stringify(r))}var Jo=({url:e=""})=>e.replace(/\?.*/,"");async function Xo({host:e,port:t,setBy:r},n){let i=new Set,s=gI({
keepAliveTimeout:75*pe},(o,a)=>{let l=n(o,a).catch(()=>a.destroy()).finally(()=>i.delete(l));i.add(l)});return await mI(s.listen(t,e),"listening").catch(o=>{throw new de(`The App cannot listen on port\
 ${t} (${o.code}).`,`Set ${r} to a free address.`)}),{port:s.address().port,async close(){s.close(),await Promise.all(i),s.closeAllConnections()}}}var yI=(e,t)=>"key"in e&&"key"in t?{...t,key:{...e.key,...t.key}}:t;function _I(e){let t=$c(e),r=new Map,n=new Set,i=new Set,s=!1;async function o(c,u){if(r.get(c)!==u||s&&!e.drains)return;r.delete(c),
n.add(c),await e.run(u.job),n.delete(c);let h=r.get(c);h&&l(c,h)}function a(c,u){clearTimeout(u.timer),u.timer=void 0;let h=t(u.job,()=>o(c,u)).finally(()=>i.delete(h));i.add(h)}function l(c,u){s?a(c,
u):u.timer=setTimeout(a,u.delayMs,c,u)}return{add(c,u,h){let m=r.get(c);if(m)m.job=yI(m.job,u);else{let p={job:u,delayMs:h};r.set(c,p),n.has(c)||l(c,p)}return Promise.resolve()},remove(c){return clearTimeout(
r.get(c)?.timer),r.delete(c),Promise.resolve()},size:()=>Promise.resolve(r.size+n.size),async close(){s=!0;for(let[c,u]of r)u.timer&&a(c,u);for(;i.size>0;)await Promise.all(i)}}}function ry(){let e=new Set,
t;return{queue:(r,n)=>_I(n),lease(r){return e.has(r)?Promise.resolve(void 0):(e.add(r),Promise.resolve({holds:()=>Promise.resolve(!0),release:()=>Promise.resolve(void e.delete(r))}))},schedule(r,n){return t=
setInterval(()=>{n()},r),n()},close:()=>Promise.resolve(clearInterval(t))}}var ue=Ae(bw(),1),_i=class{registry=new ue.Registry;deliveries=new ue.Counter({name:"doneness_deliveries_total",help:"Signed webhook deliveries, by event and by whether they were queued or ignored.",labelNames:[
"event","outcome"],registers:[this.registry]});refusedDeliveries=new ue.Counter({name:"doneness_deliveries_refused_total",help:"Requests to the webhook path that were not accepted, by the status of th\
e answer.",labelNames:["status"],registers:[this.registry]});jobs=new ue.Counter({name:"doneness_jobs_total",help:"Jobs, by what caused them and how they ended.",labelNames:["cause","outcome"],registers:[
this.registry]});jobSeconds=new ue.Histogram({name:"doneness_job_seconds",help:"How long a job took, once it had started.",buckets:[.1,.25,.5,1,2.5,5,10,30],registers:[this.registry]});evaluations=new ue.Counter(
{name:"doneness_evaluations_total",help:"Commits judged, by verdict.",labelNames:["verdict"],registers:[this.registry]});requests=new ue.Counter({name:"doneness_github_requests_total",help:"Requests t\
o GitHub, by route and status. Status 304 costs no quota, and 0 is no answer.",labelNames:["route","status"],registers:[this.registry]});backlog=new ue.Gauge({name:"doneness_backlog",help:"Jobs that a\
re pending or wait for a retry; with Redis, those of all replicas.",labelNames:["state"],registers:[this.registry]});watchProcess(){(0,ue.collectDefaultMetrics)({register:this.registry})}};var Wt=e=>[e.kind,"number"in e?e.number:[],"sha"in e?e.sha:[]].flat().join("-");var Se=e=>"key"in e?`${e.owner}/${e.repo}/${Wt(e.key)}`:`${e.list}-${e.installation??"all"}`;var _N=6,bN=200,vN=e=>250*4**(e-1),vw=(e,t)=>`${Se(e)}/${t}`;function ww(e,t,r,n){let i=(h,m)=>c[h.cause].add(Se(h),h,m),s=(h,m)=>i({...h,cause:m},m==="event"?r:0);async function o(h,{afterMs:m,failed:p}){
let f=(h.failures??0)+Number(p);if(f>=_N)return n.error({job:Se(h)},"Left to the next sweep.");let g=Math.ceil(Math.max(m,p?vN(f):0));await u.add(vw(h,h.cause),{...h,failures:f},g)}async function a(h){
let m=await e.lease(Se(h));if(!m)return i(h,bN);try{let{next:p,again:f}=await t(h,m),g=f??(await m.holds()?void 0:{afterMs:0,failed:!0}),_=g?[h.cause]:["event","sweep"];await Promise.all(_.map(b=>u.remove(
vw(h,b))));for(let b of p)await s(b,h.cause);g&&await o(h,g)}finally{await m.release()}}let l=h=>m=>h(m).catch(p=>n.error({job:Se(m)},bt(p))),c={event:e.queue("events",{workers:64,workersEach:4,drains:!0,
run:l(a)}),sweep:e.queue("sweeps",{workers:8,workersEach:2,run:l(a)})},u=e.queue("retries",{workers:4,workersEach:4,run:l(h=>i(h,0))});return{add:s,async backlog(){let[h,m,p]=await Promise.all([u.size(),
c.event.size(),c.sweep.size()]);return{pending:m+p,retrying:h}},async close(){await Promise.all([u.close(),c.sweep.close()]),await c.event.close(),await e.close()}}}import{createPrivateKey as wN}from"node:crypto";var Ew=["trace","debug","info","warn","error","fatal"];function Ze(e,t,r,n,i){let s=e[t]?Number(e[t]):r;if(Number.isInteger(s)&&s>=n&&s<=i)return s;throw new de(`${t} cannot be ${Ii(e[t]||"empty")}.`,
`Set it to a whole number from ${n} to ${i}.`)}function EN(e){let t="Set PRIVATE_KEY to the App's key, or PRIVATE_KEY_PATH to its .pem file.";if(!e.PRIVATE_KEY&&!e.PRIVATE_KEY_PATH)throw new de("The A\
pp has no private key.",t);try{let r=Vn({env:e})??"";return wN(r),r}catch{let r=e.PRIVATE_KEY?"PRIVATE_KEY":"the file that PRIVATE_KEY_PATH names";throw new de(`No private key can be read from ${r}.`,
t)}}function Sw(e,t,r,n){let i=e[t];if(i){if(URL.canParse(i)&&r.test(i)&&new URL(i).hostname)return i;throw new de(`${t} is not an address of the right kind.`,`Write it as ${n}.`)}}function SN(e){return Sw(
e,"GITHUB_API_URL",/^https?:/i,"https://HOST/api/v3")?.replace(/\/+$/,"")??(e.GHE_HOST?`${e.GHE_PROTOCOL||"https"}://${e.GHE_HOST}/api/v3`:void 0)}function xN(e,t){let n=Sw(e,"DONENESS_REDIS_URL",/^rediss?:/,
"redis://:PASSWORD@HOST:6379/0, or rediss://\u2026 for TLS, with the password percent-encoded"),i=Ze(e,"DONENESS_LEASE_SECONDS",30,1,600)*pe;return n===void 0?void 0:{url:n,prefix:`doneness-${t}`,leaseMs:i}}
function ON(e){if(e.DONENESS_METRICS_PORT)return{host:e.DONENESS_METRICS_HOST||"127.0.0.1",port:Ze(e,"DONENESS_METRICS_PORT",0,0,65535),setBy:"DONENESS_METRICS_PORT and DONENESS_METRICS_HOST"}}function xw(e){
let t=Object.fromEntries(Object.entries(e).map(([o,a])=>[o,a?.trim()])),r=t.WEBHOOK_SECRET??"";if(r===""||r==="development")throw new de("WEBHOOK_SECRET is not set, or is Probot's public default.","Se\
t it to the webhook secret in the App's settings on GitHub.");if(!t.APP_ID)throw new de("APP_ID is not set.","Set it to the number on the App's settings page.");let n=t.LOG_LEVEL?.toLowerCase()||"info",
i=Ew.find(o=>o===n);if(!i)throw new de(`LOG_LEVEL cannot be ${Ii(n)}.`,sc(n,Ew));let s=Ze(t,"APP_ID",0,1,Number.MAX_SAFE_INTEGER);return{appId:s,privateKey:EN(t),secret:r,baseUrl:SN(t),address:{host:t.
HOST||void 0,port:Ze(t,"PORT",3e3,0,65535),setBy:"PORT and HOST"},metrics:ON(t),redis:xN(t,s),webhookPath:(t.WEBHOOK_PATH||"/api/github/webhooks").replace(/^\/?/,"/"),logLevel:i,logFormat:t.LOG_FORMAT?.
toLowerCase()==="pretty"?"pretty":"json",coalesceMs:Ze(t,"DONENESS_COALESCE_MS",1e3,0,6e4),sweepMs:Ze(t,"DONENESS_SWEEP_SECONDS",600,1,86400)*pe,shutdownMs:Ze(t,"DONENESS_SHUTDOWN_SECONDS",25,1,3600)*
pe,cacheBytes:Ze(t,"DONENESS_CACHE_MIB",48,1,16384)*1024*1024}}var Dl={kind:"tracking"},kN=/assigned|review_request|milestoned|locked|auto_merge|queued/,kw=({head:e,number:t,base:r})=>({kind:"commit",sha:e.sha,pull:t,base:r.ref});function Ml({pull_request:e,action:t=""}){
return!e||kN.test(t)?[]:e.merged_at?t==="closed"?[{kind:"merged",number:e.number},Dl]:[]:[kw(e)]}function TN({repository:e},{event:t="",head_branch:r,pull_requests:n}){return/^(pull_request|merge_group)/.
test(t)||!r||r.startsWith("gh-readonly-queue/")?t==="deployment_status":r===e?.default_branch||t==="deployment_status"||!n?.length}function bi(e,t,r){let{head_sha:n,pull_requests:i}=t,s=i?.find(a=>a?.
head.sha===n&&a.base.repo?.id===e.repository?.id),o=s?kw(s):{kind:"commit",sha:n};return r&&TN(e,t)?[o,Dl]:[o]}function AN(e){let{sha:t,context:r,state:n,branches:i,repository:s}=e;if(!t||r?.toLowerCase()===
Li)return[];let o=i?.find(({name:a})=>a===s?.default_branch)?.name;return bi(e,{head_sha:t,head_branch:o},n!=="pending")}function PN({issue:e,comment:t,changes:r,sender:n,action:i}){if(!e||!t)return[];
let s=[t.body,r?.body?.from??""],o=s.some(c=>hc(c)||qi(c)),a=n?.type==="Bot"&&i!=="deleted";return(o?!a:s.some(c=>fc(c)||/^[ >]*(```|~~~).{0,20}doneness/im.test(c)))?[{kind:e.pull_request?"pull":"issu\
e",number:e.number}]:[]}function RN({issue:e,changes:t,label:r,sender:n,action:i}){return!e||n?.type==="Bot"&&i!=="closed"?[]:[e.body??"",t?.body?.from??""].some(qi)||[...e.labels??[],r].some(o=>o?.name===
tt)?[{kind:"issue",number:e.number}]:[]}function IN(e){let{check_run:t,action:r}=e,n=r==="rerequested"||r==="requested_action";return!t||t.name===Li&&!n?[]:bi(e,{...t.check_suite,...t},r==="completed")}
function LN({commits:e=[]}){return e.flatMap(({added:r=[],modified:n=[],removed:i=[]})=>[...r,...n,...i]).some(r=>/(^|\/)doneness\.ya?ml$/.test(r))?[{kind:"sweep"}]:[]}var Ow={pull_request:Ml,pull_request_target:Ml,
pull_request_review:e=>e.action==="submitted"&&e.review?.state==="commented"?[]:Ml(e),issue_comment:PN,issues:RN,check_run:IN,check_suite:e=>e.check_suite&&e.action==="rerequested"?bi(e,e.check_suite,
!1):[],workflow_run:e=>e.workflow_run?bi(e,e.workflow_run,e.action==="completed"):[],status:AN,deployment_status:({deployment:e})=>e?[{kind:"commit",sha:e.sha},Dl]:[],merge_group:({merge_group:e,action:t})=>e&&
t==="checks_requested"?[{kind:"commit",sha:e.head_sha}]:[],push:LN,schedule:()=>[{kind:"sweep"}],workflow_dispatch:()=>[{kind:"sweep"}]},Tw=(e,t)=>Object.hasOwn(Ow,e)?Ow[e]?.(t)??[]:[];var Aw=25*1024*1024,CN=/^installation\.(created|unsuspend|new_permissions_accepted)$|^installation_repositories\.added$/;function qN(e,t){let{installation:{id:r}={},repository:n,action:i}=t;if(r===void 0)
return[];if(CN.test(`${e}.${i}`))return[{installation:r,list:"repositories"}];let s=n?.owner?.login;return s?Tw(e,t).map(o=>({installation:r,owner:s,repo:n.name,key:o})):[]}var NN=e=>"list"in e||e.key.
kind==="sweep"?"sweep":"event";async function Pw(e,t,r,n){e.onAny(async({name:s,payload:o})=>{let a=qN(s,o);await Promise.all(a.map(l=>r.add(l,NN(l)))).catch(()=>{throw Object.assign(new Error("The qu\
eue cannot be reached. A sweep follows when it can."),{status:503})}),n.deliveries.inc({event:s,outcome:a.length>0?"queued":"ignored"})});let i=await e.getNodeMiddleware({path:t});return async(s,o)=>{
let a=0;if(Number(s.headers["content-length"])>Aw)pt(o.setHeader("connection","close"),413,{error:"GitHub delivers no payload this large"});else{let l=i(s,o);if(s.on("data",c=>(a+=c.length)>Aw&&s.destroy()),
!await l)return pt(o,404,{error:"not found"})}o.statusCode>=400&&n.refusedDeliveries.inc({status:o.statusCode})}}import{channel as jN,tracingChannel as MN}from"node:diagnostics_channel";var se=jN("lru-cache:metrics"),xr=MN("lru-cache"),DN=typeof performance=="object"&&performance&&typeof performance.now=="functi\
on"?performance:Date,$l=()=>se.hasSubscribers||xr.hasSubscribers,Rw=Object.freeze({}),Lw=new Set,Iw=typeof process=="object"&&process?process:{},$N=(e,t,r,n)=>{typeof Iw.emitWarning=="function"?Iw.emitWarning(
e,t,r,n):console.error(`[${r}] ${t}: ${e}`)},BN=e=>!Lw.has(e),Ne=e=>!!e&&e===Math.floor(e)&&e>0&&isFinite(e),Cw=e=>Ne(e)?e<=256?Uint8Array:e<=2**16?Uint16Array:e<=2**32?Uint32Array:e<=2**53-1?vi:null:
null,vi=class extends Array{constructor(e){super(e),this.fill(0)}},FN=class Or{heap;length;static#e=!1;static create(t){let r=Cw(t);if(!r)return[];Or.#e=!0;let n=new Or(t,r);return Or.#e=!1,n}constructor(t,r){
if(!Or.#e)throw TypeError("instantiate Stack using Stack.create(n)");this.heap=new r(t),this.length=0}push(t){this.heap[this.length++]=t}pop(){return this.heap[--this.length]}},wi=class qw{#e;#l;#y;#I;#_;#D;#$;#v;get perf(){
return this.#v}ttl;ttlResolution;ttlAutopurge;updateAgeOnGet;updateAgeOnHas;allowStale;noDisposeOnSet;noUpdateTTL;maxEntrySize;sizeCalculation;noDeleteOnFetchRejection;noDeleteOnStaleGet;allowStaleOnFetchAbort;allowStaleOnFetchRejection;ignoreFetchAbort;staleFetchTimeout;backgroundFetchSize;#s;#f=0;#w;#o;#n;#t;#u;#p;#a;#i;#E;#c;#S;#x;#m;#g;#b;#B;#h;#L;static unsafeExposeInternals(t){
return{starts:t.#x,ttls:t.#m,autopurgeTimers:t.#g,sizes:t.#S,keyMap:t.#o,keyList:t.#n,valList:t.#t,next:t.#u,prev:t.#p,get head(){return t.#a},get tail(){return t.#i},free:t.#E,isBackgroundFetch:r=>t.#r(
r),backgroundFetch:(r,n,i,s)=>t.#z(r,n,i,s),moveToTail:r=>t.#M(r),indexes:r=>t.#T(r),rindexes:r=>t.#A(r),isStale:r=>t.#d(r)}}get max(){return this.#e}get maxSize(){return this.#l}get calculatedSize(){
return this.#w}get size(){return this.#s}get fetchMethod(){return this.#D}get memoMethod(){return this.#$}get dispose(){return this.#y}get onInsert(){return this.#I}get disposeAfter(){return this.#_}constructor(t){
let{max:r=0,ttl:n=0,ttlResolution:i=1,ttlAutopurge:s,updateAgeOnGet:o,updateAgeOnHas:a,allowStale:l,dispose:c,onInsert:u,disposeAfter:h,noDisposeOnSet:m,noUpdateTTL:p,maxSize:f=0,maxEntrySize:g=0,sizeCalculation:_,
fetchMethod:b,memoMethod:v,noDeleteOnFetchRejection:O,noDeleteOnStaleGet:T,allowStaleOnFetchRejection:P,allowStaleOnFetchAbort:I,ignoreFetchAbort:L,staleFetchTimeout:N=0,backgroundFetchSize:C=1,perf:q}=t;
if(C!==0&&!Ne(C))throw TypeError("backgroundFetchSize must be a nonnegative integer");if(this.backgroundFetchSize=C,q!==void 0&&typeof q?.now!="function")throw TypeError("perf option must have a now()\
 method if specified");if(this.#v=q??DN,r!==0&&!Ne(r))throw TypeError("max option must be a nonnegative integer");let W=r?Cw(r):Array;if(!W)throw Error("invalid max value: "+r);if(this.#e=r,this.#l=f,
this.maxEntrySize=g===0?this.#l:g,this.sizeCalculation=_,this.sizeCalculation){if(!this.#l&&!this.maxEntrySize)throw TypeError("cannot set sizeCalculation without setting maxSize or maxEntrySize");if(typeof this.
sizeCalculation!="function")throw TypeError("sizeCalculation set to non-function")}if(v!==void 0&&typeof v!="function")throw TypeError("memoMethod must be a function if defined");if(this.#$=v,b!==void 0&&
typeof b!="function")throw TypeError("fetchMethod must be a function if specified");this.#D=b,this.#B=!!b,this.#o=new Map;let G=[];if(G.length=r,G.fill(void 0),this.#n=G,this.#t=G.slice(),this.#u=new W(
r),this.#p=new W(r),this.#a=0,this.#i=0,this.#E=FN.create(r),this.#s=0,this.#w=0,typeof c=="function"&&(this.#y=c),typeof u=="function"&&(this.#I=u),typeof h=="function"?(this.#_=h,this.#c=[]):(this.#_=
void 0,this.#c=void 0),this.#b=!!this.#y,this.#L=!!this.#I,this.#h=!!this.#_,this.noDisposeOnSet=!!m,this.noUpdateTTL=!!p,this.noDeleteOnFetchRejection=!!O,this.allowStaleOnFetchRejection=!!P,this.allowStaleOnFetchAbort=
!!I,this.ignoreFetchAbort=!!L,this.staleFetchTimeout=N,N!==0&&!Ne(N))throw TypeError("staleFetchTimeout must be a positive integer if specified");if(this.maxEntrySize!==0){if(this.#l!==0&&!Ne(this.#l))
throw TypeError("maxSize must be a positive integer if specified");if(!Ne(this.maxEntrySize))throw TypeError("maxEntrySize must be a positive integer if specified");if(this.#l!==0&&this.maxEntrySize>this.#l)
throw TypeError("maxEntrySize cannot be larger than maxSize");this.#J()}if(this.allowStale=!!l,this.noDeleteOnStaleGet=!!T,this.updateAgeOnGet=!!o,this.updateAgeOnHas=!!a,this.ttlResolution=Ne(i)||i===
0?i:1,this.ttlAutopurge=!!s,this.ttl=n,n!==0){if(!Ne(n))throw TypeError("ttl must be a positive integer if specified");this.#U()}if(this.#e===0&&this.ttl===0&&this.#l===0)throw TypeError("At least one\
 of max, maxSize, or ttl is required");if(!this.ttlAutopurge&&!this.#e&&!this.#l){let k="LRU_CACHE_UNBOUNDED";BN(k)&&(Lw.add(k),$N("TTL caching without ttlAutopurge, max, or maxSize can result in unbo\
unded memory consumption.","UnboundedCacheWarning",k,qw))}}getRemainingTTL(t){return this.#o.has(t)?1/0:0}#U(){let t=new vi(this.#e),r=new vi(this.#e);this.#m=t,this.#x=r;let n=this.ttlAutopurge?Array.
from({length:this.#e}):void 0;this.#g=n,this.#F=(l,c,u=this.#v.now())=>{r[l]=c===0?0:u,t[l]=c,i(l,c)},this.#C=l=>{r[l]=t[l]===0?0:this.#v.now(),i(l,t[l])};let i=this.ttlAutopurge?(l,c)=>{if(n?.[l]&&(clearTimeout(
n[l]),n[l]=void 0),c&&c!==0&&n){let u=Math.min(c+1,2147483647),h=setTimeout(()=>{this.#d(l)?(this.#K(l),n[l]=void 0):i(l,a(l)||1)},u);h.unref&&h.unref(),n[l]=h}}:()=>{};this.#k=(l,c)=>{if(t[c]){let u=t[c],
h=r[c];l.ttl=u,l.start=h,l.now=s||o(),l.remainingTTL=u-(l.now-h)}};let s=0,o=()=>{let l=this.#v.now();if(this.ttlResolution>0){s=l;let c=setTimeout(()=>s=0,this.ttlResolution);c.unref&&c.unref()}return l};
this.getRemainingTTL=l=>{let c=this.#o.get(l);return c===void 0?0:a(c)};let a=l=>{let c=t[l];if(!c)return 1/0;let u=r[l];return c-((s||o())-u)};this.#d=l=>{let c=r[l],u=t[l];return!!u&&(s||o())-c>u}}#C=()=>{};#k=()=>{};#F=()=>{};#d=()=>!1;#J(){
let t=new vi(this.#e);this.#w=0,this.#S=t,this.#P=r=>{this.#w-=t[r],t[r]=0},this.#W=(r,n,i,s)=>{if(!Ne(i)){if(this.#r(n))return this.backgroundFetchSize;if(s){if(typeof s!="function")throw TypeError("\
sizeCalculation must be a function");if(i=s(n,r),!Ne(i))throw TypeError("sizeCalculation return invalid (expect positive integer)")}else throw TypeError("invalid size value (must be positive integer).\
 When maxSize or maxEntrySize is used, sizeCalculation or size must be set.")}return i},this.#q=(r,n,i)=>{if(t[r]=n,this.#l){let s=this.#l-t[r];for(;this.#w>s;)this.#G(!0)}this.#w+=t[r],i&&(i.entrySize=
n,i.totalCalculatedSize=this.#w)}}#P=t=>{};#q=(t,r,n)=>{};#W=(t,r,n,i)=>{if(n||i)throw TypeError("cannot set size without setting maxSize or maxEntrySize on cache");return 0};*#T({allowStale:t=this.allowStale,
once:r=!0}={}){if(this.#s){let n=this.#f,i=[],s;for(let o=this.#i;this.#N(o);){let a=!1;if(r&&(s===void 0&&n!==this.#f&&(s=new Set(i)),s===void 0?i.push(o):s.has(o)?a=!0:s.add(o)),a||!t&&this.#d(o)||(yield o),
o===this.#a)break;o=this.#p[o]}}}*#A({allowStale:t=this.allowStale,once:r=!0}={}){if(this.#s){let n=this.#f,i=[],s;for(let o=this.#a;this.#N(o);){let a=!1;r&&(s===void 0&&n!==this.#f&&(s=new Set(i)),s===
void 0?i.push(o):s.has(o)?a=!0:s.add(o));let l=o===this.#i;if(a||!t&&this.#d(o)||(yield o),o!==this.#i)o=this.#u[o];else{if(l||!r)break;o=this.#a}}}}#N(t){return t!==void 0&&this.#o.get(this.#n[t])===
t}*entries(){for(let t of this.#T())this.#t[t]!==void 0&&this.#n[t]!==void 0&&!this.#r(this.#t[t])&&(yield[this.#n[t],this.#t[t]])}*rentries(){for(let t of this.#A())this.#t[t]!==void 0&&this.#n[t]!==
void 0&&!this.#r(this.#t[t])&&(yield[this.#n[t],this.#t[t]])}*keys(){for(let t of this.#T()){let r=this.#n[t];r!==void 0&&!this.#r(this.#t[t])&&(yield r)}}*rkeys(){for(let t of this.#A()){let r=this.#n[t];
r!==void 0&&!this.#r(this.#t[t])&&(yield r)}}*values(){for(let t of this.#T())this.#t[t]!==void 0&&!this.#r(this.#t[t])&&(yield this.#t[t])}*rvalues(){for(let t of this.#A())this.#t[t]!==void 0&&!this.#r(
this.#t[t])&&(yield this.#t[t])}[Symbol.iterator](){return this.entries()}[Symbol.toStringTag]="LRUCache";find(t,r={}){for(let n of this.#T()){let i=this.#t[n],s=this.#r(i)?i.__staleWhileFetching:i;if(s!==
void 0&&t(s,this.#n[n],this))return this.#j(this.#n[n],r)}}forEach(t,r=this){if(!this.#s)return;let n=this.allowStale,i=this.#f,s=[],o;for(let a=this.#i;this.#N(a);){let l=!1;if(o===void 0&&i!==this.#f&&
(o=new Set(s)),o===void 0?s.push(a):o.has(a)?l=!0:o.add(a),!l&&(n||!this.#d(a))){let c=this.#t[a],u=this.#r(c)?c.__staleWhileFetching:c;u!==void 0&&t.call(r,u,this.#n[a],this)}if(a===this.#a)break;a=this.#p[a]}}rforEach(t,r=this){
if(!this.#s)return;let n=this.allowStale,i=this.#f,s=[],o;for(let a=this.#a;this.#N(a);){let l=!1;o===void 0&&i!==this.#f&&(o=new Set(s)),o===void 0?s.push(a):o.has(a)?l=!0:o.add(a);let c=a===this.#i;
if(!l&&(n||!this.#d(a))){let u=this.#t[a],h=this.#r(u)?u.__staleWhileFetching:u;h!==void 0&&t.call(r,h,this.#n[a],this)}if(a!==this.#i)a=this.#u[a];else{if(c)break;a=this.#a}}}purgeStale(){let t=!1;for(let r of this.#A(
{allowStale:!0,once:!1}))this.#d(r)&&(this.#K(r),t=!0);return t}info(t){let r=this.#o.get(t);if(r===void 0)return;let n=this.#t[r],i=this.#r(n)?n.__staleWhileFetching:n;if(i===void 0)return;let s={value:i};
if(this.#m&&this.#x){let o=this.#m[r];if(o){let a=this.#x[r];s.ttl=o-(this.#v.now()-a),s.start=Date.now()}}return this.#S&&(s.size=this.#S[r]),s}dump(){let t=[];for(let r of this.#T({allowStale:!0})){
let n=this.#n[r],i=this.#t[r],s=this.#r(i)?i.__staleWhileFetching:i;if(s===void 0||n===void 0)continue;let o={value:s};if(this.#m&&this.#x){o.ttl=this.#m[r];let a=this.#v.now()-this.#x[r];o.start=Math.
floor(Date.now()-a)}this.#S&&(o.size=this.#S[r]),t.unshift([n,o])}return t}load(t){this.clear();for(let[r,n]of t){let i={...n};if(i.start){let s=Date.now()-i.start;i.start=this.#v.now()-s}this.#R(r,n.
value,i)}}set(t,r,n=Rw){let{status:i=se.hasSubscribers?{}:void 0}=n;i&&(i.op="set",i.key=t,r!==void 0&&(i.value=r),i.cache=this);let s=this.#R(t,r,n,void 0,i);return i&&se.hasSubscribers&&se.publish(i),
s}#R(t,r,n,i,s=n.status){let{ttl:o=this.ttl,start:a,noDisposeOnSet:l=this.noDisposeOnSet,sizeCalculation:c=this.sizeCalculation}=n,u=this.#r(r);if(r===void 0)return s&&(s.set="deleted"),this.delete(t),
this;let{noUpdateTTL:h=this.noUpdateTTL}=n;s&&!u&&(s.value=r);let m=this.#W(t,r,n.size||0,c,s);if(this.maxEntrySize&&m>this.maxEntrySize)return this.#O(t,"set"),s&&(s.set="miss",s.maxEntrySizeExceeded=
!0),this;let p=this.#s===0?void 0:this.#o.get(t);if(p===void 0)p=this.#s===0?this.#i:this.#E.length===0?this.#s===this.#e?this.#G(!1):this.#s:this.#E.pop(),this.#n[p]=t,this.#t[p]=r,this.#o.set(t,p),this.#u[this.#i]=
p,this.#p[p]=this.#i,this.#i=p,this.#s++,this.#q(p,m,s),s&&(s.set="add"),h=!1,this.#L&&!u&&this.#I?.(r,t,"add");else{this.#M(p);let f=this.#t[p];if(r!==f){if(this.#r(f)){if(f!==i&&f.__abortController.
abort(Error("replaced")),f.__staleWhileFetching===void 0&&(h=!1),!l){let{__staleWhileFetching:g}=f;g!==void 0&&g!==r&&(this.#b&&this.#y?.(g,t,"set"),this.#h&&this.#c?.push([g,t,"set"]))}}else l||(this.#b&&
this.#y?.(f,t,"set"),this.#h&&this.#c?.push([f,t,"set"]));if(this.#P(p),this.#q(p,m,s),this.#t[p]=r,!u){let g=f&&this.#r(f)?f.__staleWhileFetching:f,_=g===void 0?"add":r===g?"update":"replace";s&&(s.set=
_,g!==void 0&&(s.oldValue=g)),this.#L&&this.onInsert?.(r,t,_)}}else u||(this.#P(p),this.#q(p,m,s),s&&(s.set="update"),this.#L&&this.onInsert?.(r,t,"update"))}if(o!==0&&!this.#m&&this.#U(),this.#m&&(h||
this.#F(p,o,a),s&&this.#k(s,p)),this.#h&&this.#c){let f=this.#c,g;for(;g=f?.shift();)this.#_?.(...g)}return this}pop(){try{for(;this.#s;){let t=this.#t[this.#a];if(this.#G(!0),this.#r(t)){if(t.__staleWhileFetching!==
void 0)return t.__staleWhileFetching}else if(t!==void 0)return t}}finally{if(this.#h&&this.#c){let t=this.#c,r;for(;r=t?.shift();)this.#_?.(...r)}}}#G(t){let r=this.#a;this.#f++;let n=this.#n[r],i=this.#t[r],
s=this.#r(i);s&&i.__abortController.abort(Error("evicted"));let o=s?i.__staleWhileFetching:i;return(this.#b||this.#h)&&o!==void 0&&(this.#b&&this.#y?.(o,n,"evict"),this.#h&&this.#c?.push([o,n,"evict"])),
this.#P(r),this.#g?.[r]&&(clearTimeout(this.#g[r]),this.#g[r]=void 0),t&&(this.#n[r]=void 0,this.#t[r]=void 0,this.#E.push(r)),this.#s===1?(this.#a=this.#i=0,this.#E.length=0):this.#a=this.#u[r],this.#o.
delete(n),this.#s--,r}has(t,r={}){let{status:n=se.hasSubscribers?{}:void 0}=r;n&&(n.op="has",n.key=t,n.cache=this);let i=this.#X(t,r,n);return se.hasSubscribers&&se.publish(n),i}#X(t,r={},n=r.status){
let{updateAgeOnHas:i=this.updateAgeOnHas}=r,s=this.#o.get(t);if(s!==void 0){let o=this.#t[s];if(this.#r(o)&&o.__staleWhileFetching===void 0)return!1;if(this.#d(s))n&&(n.has="stale",this.#k(n,s));else return i&&
this.#C(s),n&&(n.has="hit",this.#k(n,s)),!0}else n&&(n.has="miss");return!1}peek(t,r={}){let{status:n=$l()?{}:void 0}=r;n&&(n.op="peek",n.key=t,n.cache=this);let i=this.#Q(t,r,n);return se.hasSubscribers&&
se.publish(n),i}#Q(t,r,n=r.status){let{allowStale:i=this.allowStale}=r,s=this.#o.get(t);if(s===void 0||!i&&this.#d(s)){n&&(n.peek=s===void 0?"miss":"stale");return}let o=this.#t[s],a=this.#r(o)?o.__staleWhileFetching:
o;return n&&(a===void 0?n.peek="miss":(n.peek="hit",n.value=a)),a}#z(t,r,n,i){let s=r===void 0?void 0:this.#t[r];if(this.#r(s))return s;let o=new AbortController,{signal:a}=n,l=()=>o.abort(a?.reason),
c,u=()=>{a?.removeEventListener("abort",l),c&&o.signal.removeEventListener("abort",c)};a?.aborted?o.abort(a.reason):a?.addEventListener("abort",l);let h={signal:o.signal,options:n,context:i},m=!1,p,f=(T,P=!1)=>{
if(!p)return queueMicrotask(()=>f(T,P)),T;if(m&&!P)return n.status&&(n.status.fetchTimedOut=!0,n.status.returnedStale=!0),p.__staleWhileFetching;u();let{aborted:I}=o.signal,L=n.ignoreFetchAbort&&T!==void 0,
N=n.ignoreFetchAbort||!!(n.allowStaleOnFetchAbort&&T!==void 0);if(n.status&&(I&&!P?(n.status.fetchAborted=!0,n.status.fetchError=o.signal.reason,L&&(n.status.fetchAbortIgnored=!0)):n.status.fetchResolved=
!0),I&&!L&&!P)return _(o.signal.reason,N);let C=p,q=this.#t[r];return(q===p||q===void 0&&L&&P)&&(T===void 0?C.__staleWhileFetching===void 0?this.#O(t,"fetch"):this.#t[r]=C.__staleWhileFetching:(n.status&&
(n.status.fetchUpdated=!0),this.#R(t,T,h.options,C))),T},g=T=>(u(),n.status&&(n.status.fetchRejected=!0,n.status.fetchError=T),_(T,!1)),_=(T,P)=>{let{aborted:I}=o.signal,L=I&&n.allowStaleOnFetchAbort,
N=L||n.allowStaleOnFetchRejection,C=N||n.noDeleteOnFetchRejection,q=p;if(this.#t[r]===p&&(!C||q.__staleWhileFetching===void 0&&!(P&&L)?this.#O(t,"fetch"):L||(this.#t[r]=q.__staleWhileFetching)),N)return n.
status&&q.__staleWhileFetching!==void 0&&(n.status.returnedStale=!0),q.__staleWhileFetching;if(q.__returned===q)throw T},b=()=>{if(u(),this.#t[r]!==p)return;let T=p;(n.noDeleteOnFetchRejection||n.allowStaleOnFetchRejection)&&
T.__staleWhileFetching!==void 0?this.#t[r]=T.__staleWhileFetching:this.#O(t,"fetch")},v=(T,P)=>{let I=this.#D?.(t,s,h),L,{staleFetchTimeout:N}=n;N&&s!==void 0&&I instanceof Promise&&(L=setTimeout(()=>{
m=!0,T(void 0),T=q=>f(q,!0),P=b},N)).unref&&L.unref(),c=()=>{u(),m||(!n.ignoreFetchAbort||n.allowStaleOnFetchAbort)&&(clearTimeout(L),T(void 0),n.allowStaleOnFetchAbort&&(T=q=>f(q,!0),P=b))};let C=c;o.
signal.addEventListener("abort",C),o.signal.aborted&&C(),I&&I instanceof Promise?I.then(q=>{clearTimeout(L),T(q===void 0?void 0:q)},q=>{clearTimeout(L),P(q)}):T(I===void 0?void 0:I)};n.status&&(n.status.
fetchDispatched=!0),p=new Promise(v).then(f,g);let O=Object.assign(p,{__abortController:o,__staleWhileFetching:s,__returned:void 0});return r===void 0?(this.#R(t,O,{...h.options,status:void 0,ttl:0}),
r=this.#o.get(t)):this.#t[r]=O,O}#r(t){if(!this.#B)return!1;let r=t;return!!r&&r instanceof Promise&&Object.hasOwn(r,"__staleWhileFetching")&&r.__abortController instanceof AbortController}fetch(t,r={}){
let n=xr.hasSubscribers,{status:i=$l()?{}:void 0}=r;i&&r.context!==void 0&&(i.context=r.context);let s=this.#H(t,r,i);return i&&n&&(i.trace=!0,xr.tracePromise(()=>s,i).catch(()=>{})),s}async#H(t,r={},n=r.
status){let{allowStale:i=this.allowStale,updateAgeOnGet:s=this.updateAgeOnGet,noDeleteOnStaleGet:o=this.noDeleteOnStaleGet,ttl:a=this.ttl,noDisposeOnSet:l=this.noDisposeOnSet,size:c=0,sizeCalculation:u=this.
sizeCalculation,noUpdateTTL:h=this.noUpdateTTL,noDeleteOnFetchRejection:m=this.noDeleteOnFetchRejection,allowStaleOnFetchRejection:p=this.allowStaleOnFetchRejection,ignoreFetchAbort:f=this.ignoreFetchAbort,
allowStaleOnFetchAbort:g=this.allowStaleOnFetchAbort,staleFetchTimeout:_=this.staleFetchTimeout,context:b,forceRefresh:v=!1,signal:O}=r;if(n&&(n.op="fetch",n.key=t,v&&(n.forceRefresh=!0),n.cache=this),
!this.#B)return n&&(n.fetch="get"),this.#j(t,{allowStale:i,updateAgeOnGet:s,noDeleteOnStaleGet:o,status:n});let T={allowStale:i,updateAgeOnGet:s,noDeleteOnStaleGet:o,ttl:a,noDisposeOnSet:l,size:c,sizeCalculation:u,
noUpdateTTL:h,noDeleteOnFetchRejection:m,allowStaleOnFetchRejection:p,allowStaleOnFetchAbort:g,ignoreFetchAbort:f,staleFetchTimeout:_,status:n,signal:O},P=this.#o.get(t);if(P===void 0){n&&(n.fetch="mi\
ss");let I=this.#z(t,P,T,b);return I.__returned=I}{let I=this.#t[P];if(this.#r(I)){let q=i&&I.__staleWhileFetching!==void 0;return n&&(n.fetch="inflight",q&&(n.returnedStale=!0)),q?I.__staleWhileFetching:
I.__returned=I}let L=this.#d(P);if(!v&&!L)return n&&(n.fetch="hit"),this.#M(P),s&&this.#C(P),n&&this.#k(n,P),I;let N=this.#z(t,P,T,b),C=N.__staleWhileFetching!==void 0&&i;return n&&(n.fetch=L?"stale":
"refresh",C&&L&&(n.returnedStale=!0)),C?N.__staleWhileFetching:N.__returned=N}}forceFetch(t,r={}){let n=xr.hasSubscribers,{status:i=$l()?{}:void 0}=r;i&&r.context!==void 0&&(i.context=r.context);let s=this.#Z(
t,r,i);return i&&n&&(i.trace=!0,xr.tracePromise(()=>s,i).catch(()=>{})),s}async#Z(t,r={},n=r.status){let i=await this.#H(t,r,n);if(i===void 0)throw Error("fetch() returned undefined");return i}memo(t,r={}){
let{status:n=se.hasSubscribers?{}:void 0}=r;n&&(n.op="memo",n.key=t,r.context!==void 0&&(n.context=r.context),n.cache=this);let i=this.#ee(t,r,n);return n&&(n.value=i),se.hasSubscribers&&se.publish(n),
i}#ee(t,r={},n=r.status){let i=this.#$;if(!i)throw Error("no memoMethod provided to constructor");let{context:s,status:o=n,forceRefresh:a,...l}=r;o&&a&&(o.forceRefresh=!0);let c=this.#j(t,l),u=a||c===
void 0;if(o&&(o.memo=u?"miss":"hit",u||(o.value=c)),!u)return c;let h=i(t,c,{options:l,context:s});return o&&(o.value=h),this.#R(t,h,l),h}get(t,r=Rw){let{status:n=se.hasSubscribers?{}:void 0}=r;n&&(n.
op="get",n.key=t,n.cache=this);let i=this.#j(t,r,n);return n&&(i!==void 0&&(n.value=i),se.hasSubscribers&&se.publish(n)),i}#j(t,r={},n=r.status){let{allowStale:i=this.allowStale,updateAgeOnGet:s=this.
updateAgeOnGet,noDeleteOnStaleGet:o=this.noDeleteOnStaleGet}=r,a=this.#o.get(t);if(a===void 0){n&&(n.get="miss");return}let l=this.#t[a],c=this.#r(l);return n&&this.#k(n,a),this.#d(a)?c?(n&&(n.get="st\
ale-fetching"),i&&l.__staleWhileFetching!==void 0?(n&&(n.returnedStale=!0),l.__staleWhileFetching):void 0):(o||this.#O(t,"expire"),n&&(n.get="stale"),i?(n&&(n.returnedStale=!0),l):void 0):(n&&(n.get=c?
"fetching":"hit"),this.#M(a),s&&this.#C(a),c?l.__staleWhileFetching:l)}#V(t,r){this.#p[r]=t,this.#u[t]=r}#M(t){t!==this.#i&&(this.#f++,t===this.#a?this.#a=this.#u[t]:this.#V(this.#p[t],this.#u[t]),this.#V(
this.#i,t),this.#i=t)}delete(t){return this.#O(t,"delete")}#K(t){let r=this.#n[t],n=this.#t[t];if(!this.#r(n)){this.#O(r,"expire");return}let i=n.__staleWhileFetching;n.__staleWhileFetching=void 0,this.#F(
t,0),this.#b&&this.#y?.(i,r,"expire"),this.#h&&this.#_?.(i,r,"expire")}#O(t,r){se.hasSubscribers&&se.publish({op:"delete",delete:r,key:t,cache:this});let n=!1;if(this.#s!==0){let i=this.#o.get(t);if(i!==
void 0)if(this.#g?.[i]&&(clearTimeout(this.#g[i]),this.#g[i]=void 0),n=!0,this.#f++,this.#s===1)this.#Y(r);else{this.#P(i);let s=this.#t[i],o=this.#r(s);o&&s.__abortController.abort(Error("deleted"));
let a=o?s.__staleWhileFetching:s;if(a!==void 0&&(this.#b||this.#h)&&(this.#b&&this.#y?.(a,t,r),this.#h&&this.#c?.push([a,t,r])),this.#o.delete(t),this.#n[i]=void 0,this.#t[i]=void 0,i===this.#i)this.#i=
this.#p[i];else if(i===this.#a)this.#a=this.#u[i];else{let l=this.#p[i];this.#u[l]=this.#u[i];let c=this.#u[i];this.#p[c]=this.#p[i]}this.#s--,this.#E.push(i)}}if(this.#h&&this.#c?.length){let i=this.#c,
s;for(;s=i?.shift();)this.#_?.(...s)}return n}clear(){return this.#Y("delete")}#Y(t){this.#f++;for(let r of this.#A({allowStale:!0})){let n=this.#t[r],i=this.#r(n);i&&n.__abortController.abort(Error("\
deleted"));let s=i?n.__staleWhileFetching:n;if(s!==void 0){let o=this.#n[r];this.#b&&this.#y?.(s,o,t),this.#h&&this.#c?.push([s,o,t])}}if(this.#o.clear(),this.#t.fill(void 0),this.#n.fill(void 0),this.#m&&
this.#x){this.#m.fill(0),this.#x.fill(0);for(let r of this.#g??[])r!==void 0&&clearTimeout(r);this.#g?.fill(void 0)}if(this.#S&&this.#S.fill(0),this.#a=0,this.#i=0,this.#E.length=0,this.#w=0,this.#s=0,
this.#h&&this.#c){let r=this.#c,n;for(;n=r?.shift();)this.#_?.(...n)}}};function et(e){return e?.state==="merged"?[{kind:"merged",number:e.number}]:e?.state==="open"?[{kind:"commit",sha:e.head,pull:e.number,base:e.baseBranch}]:[]}function GN({source:e,can:t},{sha:r,pull:n,
base:i}){t.cached||n===void 0||i===void 0||Promise.allSettled([e.changes({base:ji(i),head:r}),e.file({commit:ji(i),path:dc,limit:uc.contractBytes}),e.comments({issue:n}),e.files({commit:r,scope:{only:[]}})])}
async function zN({api:e},{sha:t,pull:r}){let n=await Rr(e),i=n.filter(l=>l.head===t);if(r!==void 0&&!i.some(l=>l.number===r)){let l=await rt(e,r);if(l?.state!=="open"||l.head!==t)return{pulls:i,next:et(
l)};if(!n.some(({number:c})=>c===r))throw e.note(mc("the open pull requests"));i.push(l)}if(i.length>0)return{pulls:i,next:[]};let[s,o]=await Promise.all([Lr(e),Ir(e,{since:e.now()-vt})]),a=n.find(({number:l})=>s.
some(c=>c.commit===t&&c.pull===l));return a?{pulls:[a],group:t,next:[]}:{pulls:[],next:o.filter(l=>l.head===t||l.merge?.commit===t).flatMap(et)}}async function Nw(e,t){let r=Dc(e,t.sha);GN(e,t);let n;
try{n=await zN(e,t)}catch(l){let c=await r;if(t.pull===void 0&&c.title===void 0)throw l;return{...await $i(e,[xc(e,t.sha,l)],c),next:[]}}let i=await Promise.all(n.pulls.map(l=>Oc(e,l,{group:n.group}))),
{commented:s,...o}=await $i(e,i,await r),a=e.can.concurrent?s.map(l=>({kind:"commented",number:l,sha:t.sha})):[];return{...o,next:[...n.next,...a]}}var UN=7*vt,WN=(Math.sqrt(5)-1)/2;function Bl(e,t){let r=Math.floor(Math.floor(t/ac)*WN%1*e.length),n=e.toSorted((i,s)=>lc(Wt(i),Wt(s)));return[...n.slice(r),...n.slice(0,r)]}var kr=async(e,t)=>(await Cc(
e,t)).map(({pull:r})=>({kind:"merged",number:r}));async function jw(e){let{api:t}=e,r=Math.floor((t.now()-UN)/vt)*vt,n=await Promise.allSettled([Lr(t).then(o=>o.map(({commit:a})=>({kind:"commit",sha:a}))),
Rr(t).then(o=>o.flatMap(et)),yc(t).then(o=>kr(e,o)),_c(t,r).then(o=>kr(e,o)),Ir(t,{since:r}).then(o=>o.flatMap(et))]),i=n.flatMap(o=>o.status==="fulfilled"?o.value:[]),s=n.flatMap(o=>o.status==="rejec\
ted"?`The sweep missed a list: ${bt(o.reason)}`:[]);if(n[1].status==="rejected"&&i.length===0)throw n[1].reason;return{next:Bl([...new Map(i.map(o=>[Wt(o),o])).values()],t.now()),refusals:Ar(s)}}var HN=5,VN=30,KN=e=>/^[\w-]+$/.test(e)&&e!=="ghost"&&e!=="Copilot",Dw=e=>Ar(e.map(({owner:t})=>t)).filter(KN),Ei=e=>Dw(e).map(t=>`@${t} `).join("");function YN(e,{closed:t,told:r,body:n}){let{pull:i,
claims:s,revert:o,ending:a}=e,l=s.filter(Mi),c={subject:"opened",text:`${Ei(l)}This issue holds what #${i.number} left to verify after its merge.`},u=a?.outcome==="completed"&&!t&&r.includes("opened")&&
n.includes(qr(e).words),h=`Its claims are settled, so this issue closes again. If one does not hold after all, post \`/doneness fail CLAIM ${Kt}\`.`;if(a)return[c,...u?[{subject:"settled",text:h}]:[]];
let m=ic(l.map(({id:f})=>Ai(f))),p=`If that is not going to happen, a maintainer can post \`/doneness waive CLAIM ${Kt}\` or \`/doneness close ${Kt}\`.`;return[c,...l.filter(({state:f})=>f==="failed").
map(f=>({subject:`failed:${f.id}`,text:`${Ei([f])}${Ni(f)} has **failed**: ${wc(f)}.`})),...l.filter(({overdue:f})=>f).map(f=>({subject:`overdue:${f.id}`,text:`${Ei([f])}${Ni(f)} is **overdue** since ${Mc(
f)}. It needs ${Vt(f.wants)}.`})),...o?[{subject:"reverted",text:`${Ei(l)}${Ai(nc(o))} **reverts** this change, so nothing settles by itself any more. A maintainer can post \`/doneness close ${Kt}\`.`}]:
[],...t?[{subject:`reopened:${t.at}`,text:`Reopened: ${m} must be settled first. ${p}`}]:[]]}var JN={[tt]:()=>!0,[`${tt}:failed`]:({claims:e,ending:t})=>t?t.outcome==="failed":e.some(({state:r})=>r===
"failed"),[`${tt}:overdue`]:({claims:e,ending:t})=>!t&&e.some(({overdue:r})=>r),[`${tt}:reverted`]:({revert:e,ending:t})=>t?t.outcome==="reverted":e!==void 0};function XN(e,{body:t,closed:r}){let{ending:n}=e,
i=Nr(e),s=i===t?{}:{body:i};if(!n)return r?[{...s,state:"open",state_reason:"reopened"}]:s.body?[s]:[];let o=n.outcome==="completed"?"completed":"not_planned";return r?.reason===o?s.body?[s]:[]:[...r?
[{state:"open"}]:[],{...s,state:"closed",state_reason:o}]}function $w(e,t){let{number:r,labels:n,told:i}=t,s=(c,u)=>({kind:"comment",issue:r,body:`${Ci(e.pull.number,c)}
${u}`}),o=YN(e,t).filter(({subject:c})=>!i.includes(c)).slice(0,VN),a=e.replies.filter(({comment:c})=>!i.includes(`reply:${c.id}`)).slice(0,HN),l=Dw(e.claims.filter(Mi)).slice(0,10);return[...i.includes(
"opened")||l.length===0?[]:[{kind:"assign",issue:r,logins:l}],...o.length>0?[s(o.map(({subject:c})=>c),o.map(({text:c})=>c).join(`

`))]:[],...a.map(({comment:c,messages:u})=>s([`reply:${c.id}`],`On ${Pi(`${Vt(c.author.login)}'s comment`,c.url)}: ${u.map(h=>Vt(Ri(h,1500))).join(" ")}`)),...Object.entries(JN).filter(([c,u])=>u(e)!==
n.includes(c)).map(([c])=>({kind:n.includes(c)?"unlabel":"label",issue:r,name:c})),...XN(e,t).map(c=>({kind:"edit-issue",issue:r,edit:c}))]}function Bw(e,t,{number:r,closed:n,told:i}){let s=`${Ci(e,["\
duplicate"])}
This is a duplicate of #${t}, where all that was said here counts too.`;return[...i.includes("duplicate")?[]:[{kind:"comment",issue:r,body:s}],...n?[]:[{kind:"edit-issue",issue:r,edit:{state:"closed",
state_reason:"not_planned"}}]]}var Fl="<!-- doneness:at-merge -->";function Gl(e,t,r,n){let{icon:i,words:s}=qr(t),o=r===void 0?"Its tracking issue is being opened.":`Followed in ${Pi(`#${r}`,`${t.pull.
repository.url}/issues/${r}`)}.`,a=`${i} **After the merge: ${Vt(s)}.** ${o}`,l=`${a}

${Fl}
${e.split(`${Fl}
`).at(-1)??""}`;return e!==""&&(e.includes(Fl)||!e.includes("**After the merge: "))&&Buffer.byteLength(l)<=n?l:a}var zl=(e,t,r)=>Nc(e.pull.number,t,r,n=>Gl(t[0]?.body.replace(/^.*\r?\n?/,"")??"",e,r.issue,
n)),Mw=". After the merge, ",Fw=(e,t,r)=>Ri(`${e.split(Mw)[0]?.replace(/(, )?\d+ stays? open after the merge/,"").replace(/: $/,"")}${Mw}#${r}: ${qr(t).words}`,255);var QN=5*oc,Gw=async({source:e},t)=>({...t,told:await vc(e,r=>Lc(r,t.number).flatMap(pc))});async function ZN({api:e,source:t,can:r},n,i){if(r.report!=="check")return;let s=Sc(await t.checks({commit:n.
pull.head}),r.app),o=s&&Fw(s.title,n,i);if(!s||!o||o===s.title)return;let a=Gl(await Ic(e,s.id),n,i,Ec);await Pr(e,[{kind:"retitle-check",check:s.id,title:o,summary:a}])}var zw=({memory:e,followUp:t},r)=>({
...e,open:t.snapshot.claims,...r});async function ej(e,t){let{api:r}=e,{followUp:n,comments:i,memory:s}=t,{number:o,repository:a}=n.pull;if(!a.hasIssues)throw new de(`Issues are turned off, so nothing\
 follows what #${o} left open.`,"Turn on Issues under Settings, Features.");if(s.opening!==void 0&&r.now()-s.opening<QN)return{next:[]};let l=zw(t,{opening:r.now(),issue:void 0});await Di(e,zl(n,i,l));
let c=await bc(r,jc(n),Nr(n)),u=Cr(r.connection,e.can);try{let h=await Bi(u,n.pull,c.number);return h?await Uw(u,h):{next:[]}}finally{r.spent+=u.api.spent,u.api.setback&&r.note(u.api.setback)}}async function Uw(e,t){
let{followUp:r,issues:n,comments:i}=t,[s]=n;if(e.api.setback)throw e.api.setback;if(!s)return ej(e,t);let o=await Di(e,zl(r,i,zw(t,{opening:void 0,issue:s.number})));await Pr(e.api,$w(r,await Gw(e,s)));
for(let a of n.slice(1))await Pr(e.api,Bw(r.pull.number,s.number,await Gw(e,a)));return await ZN(e,r,s.number),{next:[],refusals:o}}async function Ww(e,t){let r=await rt(e.api,t),n=kc(r)?await Bi(e,r):
void 0;return n?Uw(e,n):{next:[]}}async function Hw(e,t){let{api:r}=e;switch(t.kind){case"commit":return Nw(e,t);case"pull":return{next:et(await rt(r,t.number))};case"commented":return{next:et(await rt(r,t.number)).filter(i=>i.kind!==
"commit"||i.sha!==t.sha)};case"issue":{let n=await gc(r,t.number);return{next:await kr(e,n?[n]:[])}}case"merged":return Ww(e,t.number);case"tracking":return{next:Bl(await kr(e,await qc(e)),r.now())};case"\
sweep":return jw(e)}}var tj=.25,Ul=class{octokit;pausedUntil=0;lowUntil=0;constructor(t,r){this.octokit=t.auth(r)}async request(t,r){try{let n=await(await this.octokit).request(t,r);return this.noteQuota(n.headers),n}catch(n){
throw this.noteQuota(n.response?.headers??{}),n}}pause(t){this.pausedUntil=Math.max(this.pausedUntil,Date.now()+t)}waitFor({cause:t}){return Math.max(0,Math.max(this.pausedUntil,t==="sweep"?this.lowUntil:
0)-Date.now())}noteQuota(t){let[r,n,i]=["remaining","limit","reset"].map(o=>t[`x-ratelimit-${o}`]);if(i===void 0)return;let s=Number(i)*pe-(Date.parse(`${t.date}`)||Date.now());this.lowUntil=Number(r)<
Number(n)*tj?Date.now()+s:0}};function Vw(e){let t=new wi({max:2e3,memoMethod:r=>new Ul(e,r||void 0)});return r=>t.memo(r??0)}var rj=2*pe;async function nj(e){return(await e.list("GET /app/installations",{},r=>r.map(({id:n,suspended_at:i})=>({id:n,suspended:!!i})))).filter(({suspended:r})=>!r).map(({id:r})=>({installation:r,
list:"repositories"}))}async function ij(e,t){return(await e.list("GET /installation/repositories",{},n=>n.repositories.map(({owner:i,name:s,archived:o})=>({owner:i.login,repo:s,archived:o})))).filter(
({archived:n})=>!n).map(({owner:n,repo:i})=>({installation:t,owner:n,repo:i,key:{kind:"sweep"}}))}var sj=(e,t)=>({async request(r,n){if(r.startsWith("GET")||await t.holds())return e.request(r,n);throw new Error(
"this replica has lost its lease")}});function oj(e){let t=new wi({maxSize:e,sizeCalculation:(r,n)=>2*(n.length+JSON.stringify(r).length)});return r=>({get:n=>t.get(`${r} ${n}`),set:(n,i)=>t.set(`${r}\
 ${n}`,i)})}function Kw(e,{appId:t,cacheBytes:r},n){let i={report:"check",app:t,cached:!0,concurrent:!0},s=Vw(e),o=oj(r);async function a(l,c){if("list"in c)return c.list==="installations"?nj(l.api):ij(
l.api,c.installation);let{installation:u,owner:h,repo:m}=c,{next:p,verdict:f,refusals:g=[]}=await Hw(l,c.key);for(let _ of g)e.log.warn({job:Se(c)},_);if(f){n.evaluations.inc({verdict:f.verdict});let _=c.
cause==="sweep"&&l.api.spent===0?"debug":"info";e.log[_]({job:Se(c),verdict:f.verdict,requests:l.api.spent},"judged")}return p.map(_=>({installation:u,owner:h,repo:m,key:_}))}return async(l,c)=>{let u=s(
l.installation),h=u.waitFor(l);if(h>0)return n.jobs.inc({cause:l.cause,outcome:"put-off"}),{next:[],again:{afterMs:h,failed:!1}};let{owner:m,repo:p}="key"in l?l:{owner:"",repo:""},f=Cr({client:sj(u,c),
owner:m,repo:p,patienceMs:rj,cache:o(l.installation),onRequest:(T,P)=>n.requests.inc({route:T,status:P})},i),g=n.jobSeconds.startTimer(),_=await a(f,l).catch(T=>{f.api.setback||e.log.error({job:Se(l)},
bt(T))});g();let{setback:b}=f.api,v=b?.kind==="rate-limit";b&&e.log.warn({job:Se(l),waitMs:b.waitMs},b.message),v&&u.pause(b.waitMs);let O=v?"rate-limited":b?"retry":_?"done":"error";return n.jobs.inc(
{cause:l.cause,outcome:O}),{next:_??[],again:b&&{afterMs:b.waitMs,failed:!v}}}}async function aj({appId:e,privateKey:t,secret:r,baseUrl:n,logLevel:i,logFormat:s}){let o=Ct.defaults(l=>({...l,throttle:{enabled:!1},retry:{enabled:!1}})),a=await new dt({appId:e,privateKey:t,secret:r,
baseUrl:n,logLevel:i,logFormat:s,Octokit:o}).ready();return Object.assign(Reflect.get(a.log,Symbol.for("pino.serializers")),{err:()=>{}}),a}function lj(e,t,r){return t.watchProcess(),Xo(e,async(n,i)=>{
if(Jo(n)!=="/metrics")return pt(i,404,{error:"not found"});let s=await r.backlog().catch(()=>({pending:NaN,retrying:NaN}));for(let o of["pending","retrying"])t.backlog.set({state:o},s[o]);i.setHeader(
"content-type",t.registry.contentType).end(await t.registry.metrics())})}var cj=()=>new Promise(e=>{let t=()=>{process.off("SIGTERM",t).off("SIGINT",t),e()};process.on("SIGTERM",t).on("SIGINT",t)});async function Gz(e){
let t=xw(e),r=await aj(t),{log:n}=r,i=t.redis?await(await import("./redis-backend-ZGPFXKTK.js")).redisBackend(t.redis,n):ry(),s=new _i,o=ww(i,Kw(r,t,s),t.coalesceMs,n),a=()=>o.add({list:"installations"},
"sweep").catch(()=>n.error("The sweep could not be queued.")),l=await Pw(r,t.webhookPath,o,s),c,u;try{c=await Xo(t.address,(m,p)=>Jo(m)==="/healthz"?o.backlog().then(f=>pt(p,200,{status:"ok",...f}),()=>pt(
p,503,{status:"no-redis"})):l(m,p)),u=t.metrics&&await lj(t.metrics,s,o);let h=cj();process.platform!=="win32"&&process.on("SIGHUP",()=>{a()}),await i.schedule(t.sweepMs,a),n.info({port:c.port,path:t.
webhookPath,metricsPort:u?.port},"listening"),await h,n.info("stopping")}finally{setTimeout(()=>{n.warn(`Work was still going on after ${t.shutdownMs/pe} s. The next sweep takes it up.`),process.exit(
1)},t.shutdownMs).unref(),await c?.close(),await o.close(),await u?.close()}}export{Gz as serve};
/*! Bundled license information:

toad-cache/dist/toad-cache.mjs:
  (**
   * toad-cache
   *
   * @copyright 2026 Igor Savin <kibertoad@gmail.com>
   * @license MIT
   * @version 3.7.3
   *)

@octokit/oauth-methods/dist-bundle/index.js:
  (* v8 ignore next: we always pass a custom request in tests -- @preserve *)

@octokit/auth-oauth-device/dist-bundle/index.js:
  (* v8 ignore next 2 -- @preserve *)

@octokit/auth-oauth-user/dist-bundle/index.js:
  (* v8 ignore if -- @preserve *)
  (* v8 ignore next -- @preserve *)

@octokit/auth-oauth-app/dist-bundle/index.js:
  (* v8 ignore next -- @preserve *)

@octokit/auth-app/dist-node/index.js:
  (* v8 ignore next - permissions are optional per OpenAPI spec, but we think that is incorrect -- @preserve *)
  (* v8 ignore next - repositorySelection are optional per OpenAPI spec, but we think that is incorrect -- @preserve *)
  (* v8 ignore start - due to skipped tests, see https://github.com/octokit/auth-app.js/pull/580 -- @preserve *)
  (* v8 ignore end -- @preserve *)
*/
