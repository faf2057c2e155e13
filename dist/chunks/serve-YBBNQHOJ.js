import{createRequire as __cr}from'node:module';const require=__cr(import.meta.url);
import{B as Bs,C as Ms,E as Fs,a as Ls,c as ei,n as Cs,o as Re,p as Ye,q as K,r as js,s as qs,t as Ds,u as $s,x as Ns}from"./chunk-WEOH5ON2.js";import"./chunk-P6H52776.js";import"./chunk-57T22P6C.js";
import"./chunk-EJIUYMFV.js";import"./chunk-KCO3JXXZ.js";import"./chunk-TAHJ75QY.js";import{T as Rs,a as W,aa as Ps,b as A,c as Se,f as Ee,fa as ti,g as Ae,k as Zr,n as As,o as Ct,ta as Is}from"./chunk-HG63DD66.js";var Gs=A((ox,Hs)=>{"use strict";var Td=function(t){return Ad(t)&&!Rd(t)};function Ad(e){return!!e&&typeof e=="object"}function Rd(e){var t=Object.prototype.toString.call(e);return t==="[object RegExp]"||
t==="[object Date]"||Id(e)}var Pd=typeof Symbol=="function"&&Symbol.for,Ld=Pd?Symbol.for("react.element"):60103;function Id(e){return e.$$typeof===Ld}function Cd(e){return Array.isArray(e)?[]:{}}function dt(e,t){
return t.clone!==!1&&t.isMergeableObject(e)?Je(Cd(e),e,t):e}function jd(e,t,r){return e.concat(t).map(function(i){return dt(i,r)})}function qd(e,t){if(!t.customMerge)return Je;var r=t.customMerge(e);return typeof r==
"function"?r:Je}function Dd(e){return Object.getOwnPropertySymbols?Object.getOwnPropertySymbols(e).filter(function(t){return Object.propertyIsEnumerable.call(e,t)}):[]}function zs(e){return Object.keys(
e).concat(Dd(e))}function Ws(e,t){try{return t in e}catch{return!1}}function $d(e,t){return Ws(e,t)&&!(Object.hasOwnProperty.call(e,t)&&Object.propertyIsEnumerable.call(e,t))}function Nd(e,t,r){var i={};
return r.isMergeableObject(e)&&zs(e).forEach(function(n){i[n]=dt(e[n],r)}),zs(t).forEach(function(n){$d(e,n)||(Ws(e,n)&&r.isMergeableObject(t[n])?i[n]=qd(n,r)(e[n],t[n],r):i[n]=dt(t[n],r))}),i}function Je(e,t,r){
r=r||{},r.arrayMerge=r.arrayMerge||jd,r.isMergeableObject=r.isMergeableObject||Td,r.cloneUnlessOtherwiseSpecified=dt;var i=Array.isArray(t),n=Array.isArray(e),s=i===n;return s?i?r.arrayMerge(e,t,r):Nd(
e,t,r):dt(t,r)}Je.all=function(t,r){if(!Array.isArray(t))throw new Error("first argument should be an array");return t.reduce(function(i,n){return Je(i,n,r)},{})};var Bd=Je;Hs.exports=Bd});var oi=A((vx,co)=>{"use strict";var gt=e=>e&&typeof e.message=="string",si=e=>{if(!e)return;let t=e.cause;if(typeof t=="function"){let r=e.cause();return gt(r)?r:void 0}else return gt(t)?t:void 0},ao=(e,t)=>{
if(!gt(e))return"";let r=e.stack||"";if(t.has(e))return r+`
causes have become circular...`;let i=si(e);return i?(t.add(e),r+`
caused by: `+ao(i,t)):r},sp=e=>ao(e,new Set),lo=(e,t,r)=>{if(!gt(e))return"";let i=r?"":e.message||"";if(t.has(e))return i+": ...";let n=si(e);if(n){t.add(e);let s=typeof e.cause=="function";return i+
(s?"":": ")+lo(n,t,s)}else return i},op=e=>lo(e,new Set);co.exports={isErrorLike:gt,getErrorCause:si,stackWithCauses:sp,messageWithCauses:op}});var ai=A((wx,ho)=>{"use strict";var ap=Symbol("circular-ref-tag"),Dt=Symbol("pino-raw-err-ref"),uo=Object.create({},{type:{enumerable:!0,writable:!0,value:void 0},message:{enumerable:!0,writable:!0,value:void 0},
stack:{enumerable:!0,writable:!0,value:void 0},aggregateErrors:{enumerable:!0,writable:!0,value:void 0},raw:{enumerable:!1,get:function(){return this[Dt]},set:function(e){this[Dt]=e}}});Object.defineProperty(
uo,Dt,{writable:!0,value:{}});ho.exports={pinoErrProto:uo,pinoErrorSymbols:{seen:ap,rawSymbol:Dt}}});var mo=A((Sx,po)=>{"use strict";po.exports=ci;var{messageWithCauses:lp,stackWithCauses:cp,isErrorLike:fo}=oi(),{pinoErrProto:up,pinoErrorSymbols:hp}=ai(),{seen:li}=hp,{toString:fp}=Object.prototype;function ci(e){
if(!fo(e))return e;e[li]=void 0;let t=Object.create(up);t.type=fp.call(e.constructor)==="[object Function]"?e.constructor.name:e.name,t.message=lp(e),t.stack=cp(e),Array.isArray(e.errors)&&(t.aggregateErrors=
e.errors.map(r=>ci(r)));for(let r in e)if(t[r]===void 0){let i=e[r];fo(i)?r!=="cause"&&!Object.prototype.hasOwnProperty.call(i,li)&&(t[r]=ci(i)):t[r]=i}return delete e[li],t.raw=e,t}});var yo=A((Ex,go)=>{"use strict";go.exports=Nt;var{isErrorLike:ui}=oi(),{pinoErrProto:dp,pinoErrorSymbols:pp}=ai(),{seen:$t}=pp,{toString:mp}=Object.prototype;function Nt(e){if(!ui(e))return e;e[$t]=void 0;
let t=Object.create(dp);t.type=mp.call(e.constructor)==="[object Function]"?e.constructor.name:e.name,t.message=e.message,t.stack=e.stack,Array.isArray(e.errors)&&(t.aggregateErrors=e.errors.map(r=>Nt(
r))),ui(e.cause)&&!Object.prototype.hasOwnProperty.call(e.cause,$t)&&(t.cause=Nt(e.cause));for(let r in e)if(t[r]===void 0){let i=e[r];ui(i)?Object.prototype.hasOwnProperty.call(i,$t)||(t[r]=Nt(i)):t[r]=
i}return delete e[$t],t.raw=e,t}});var wo=A((xx,vo)=>{"use strict";vo.exports={mapHttpRequest:gp,reqSerializer:bo};var hi=Symbol("pino-raw-req-ref"),_o=Object.create({},{id:{enumerable:!0,writable:!0,value:""},method:{enumerable:!0,writable:!0,
value:""},url:{enumerable:!0,writable:!0,value:""},query:{enumerable:!0,writable:!0,value:""},params:{enumerable:!0,writable:!0,value:""},headers:{enumerable:!0,writable:!0,value:{}},remoteAddress:{enumerable:!0,
writable:!0,value:""},remotePort:{enumerable:!0,writable:!0,value:""},raw:{enumerable:!1,get:function(){return this[hi]},set:function(e){this[hi]=e}}});Object.defineProperty(_o,hi,{writable:!0,value:{}});
function bo(e){let t=e.info||e.socket,r=Object.create(_o);if(r.id=typeof e.id=="function"?e.id():e.id||(e.info?e.info.id:void 0),r.method=e.method,e.originalUrl)r.url=e.originalUrl;else{let i=e.path;r.
url=typeof i=="string"?i:e.url?e.url.path||e.url:void 0}return e.query&&(r.query=e.query),e.params&&(r.params=e.params),r.headers=e.headers,r.remoteAddress=t&&t.remoteAddress,r.remotePort=t&&t.remotePort,
r.raw=e.raw||e,r}function gp(e){return{req:bo(e)}}});var ko=A((kx,xo)=>{"use strict";xo.exports={mapHttpResponse:yp,resSerializer:Eo};var fi=Symbol("pino-raw-res-ref"),So=Object.create({},{statusCode:{enumerable:!0,writable:!0,value:0},headers:{enumerable:!0,
writable:!0,value:""},raw:{enumerable:!1,get:function(){return this[fi]},set:function(e){this[fi]=e}}});Object.defineProperty(So,fi,{writable:!0,value:{}});function Eo(e){let t=Object.create(So);return t.
statusCode=e.headersSent?e.statusCode:null,t.headers=e.getHeaders?e.getHeaders():e._headers,t.raw=e,t}function yp(e){return{res:Eo(e)}}});var Ft=A((Ox,Oo)=>{"use strict";var di=mo(),_p=yo(),Bt=wo(),Mt=ko();Oo.exports={err:di,errWithCause:_p,mapHttpRequest:Bt.mapHttpRequest,mapHttpResponse:Mt.mapHttpResponse,req:Bt.reqSerializer,res:Mt.resSerializer,
wrapErrorSerializer:function(t){return t===di?t:function(i){return t(di(i))}},wrapRequestSerializer:function(t){return t===Bt.reqSerializer?t:function(i){return t(Bt.reqSerializer(i))}},wrapResponseSerializer:function(t){
return t===Mt.resSerializer?t:function(i){return t(Mt.resSerializer(i))}}}});var pi=A((Tx,Ro)=>{"use strict";var To=W("node:util"),Ao=To.getCallSites??To.getCallSite;function bp(e,t){return t}Ro.exports=function(){if(Ao)return Ao().slice(2).map(s=>s.scriptName);let t=Error.prepareStackTrace;
Error.prepareStackTrace=bp;let r=new Error().stack;if(Error.prepareStackTrace=t,!Array.isArray(r))return;let i=r.slice(2),n=[];for(let s of i)s&&n.push(s.getFileName());return n}});var qo=A((Ax,jo)=>{"use strict";function mi(e){if(e===null||typeof e!="object")return e;if(e instanceof Date)return new Date(e.getTime());if(e instanceof Array){let t=[];for(let r=0;r<e.length;r++)t[r]=
mi(e[r]);return t}if(typeof e=="object"){let t=Object.create(Object.getPrototypeOf(e));for(let r in e)Object.prototype.hasOwnProperty.call(e,r)&&(t[r]=mi(e[r]));return t}return e}function Po(e){let t=[],
r="",i=!1,n=!1,s="";for(let o=0;o<e.length;o++){let a=e[o];!i&&a==="."?r&&(t.push(r),r=""):a==="["?(r&&(t.push(r),r=""),i=!0):a==="]"&&i?(t.push(r),r="",i=!1,n=!1):(a==='"'||a==="'")&&i?n?a===s?(n=!1,
s=""):r+=a:(n=!0,s=a):r+=a}return r&&t.push(r),t}function Lo(e,t,r){let i=e;for(let s=0;s<t.length-1;s++){let o=t[s];if(typeof i!="object"||i===null||!(o in i)||typeof i[o]!="object"||i[o]===null)return!1;
i=i[o]}let n=t[t.length-1];if(n==="*"){if(Array.isArray(i))for(let s=0;s<i.length;s++)i[s]=r;else if(typeof i=="object"&&i!==null)for(let s in i)Object.prototype.hasOwnProperty.call(i,s)&&(i[s]=r)}else
typeof i=="object"&&i!==null&&n in i&&Object.prototype.hasOwnProperty.call(i,n)&&(i[n]=r);return!0}function Io(e,t){let r=e;for(let n=0;n<t.length-1;n++){let s=t[n];if(typeof r!="object"||r===null||!(s in
r)||typeof r[s]!="object"||r[s]===null)return!1;r=r[s]}let i=t[t.length-1];if(i==="*"){if(Array.isArray(r))for(let n=0;n<r.length;n++)r[n]=void 0;else if(typeof r=="object"&&r!==null)for(let n in r)Object.
prototype.hasOwnProperty.call(r,n)&&delete r[n]}else typeof r=="object"&&r!==null&&i in r&&Object.prototype.hasOwnProperty.call(r,i)&&delete r[i];return!0}var zt=Symbol("PATH_NOT_FOUND");function vp(e,t){
let r=e;for(let i of t){if(r==null||typeof r!="object"||r===null||!(i in r))return zt;r=r[i]}return r}function wp(e,t){let r=e;for(let i of t){if(r==null||typeof r!="object"||r===null)return;r=r[i]}return r}
function Sp(e,t,r,i=!1){for(let n of t){let s=Po(n);if(s.includes("*"))Co(e,s,r,n,i);else if(i)Io(e,s);else{let o=vp(e,s);if(o===zt)continue;let a=typeof r=="function"?r(o,s):r;Lo(e,s,a)}}}function Co(e,t,r,i,n=!1){
let s=t.indexOf("*");if(s===t.length-1){let o=t.slice(0,-1),a=e;for(let l of o){if(a==null||typeof a!="object"||a===null)return;a=a[l]}if(Array.isArray(a))if(n)for(let l=0;l<a.length;l++)a[l]=void 0;else
for(let l=0;l<a.length;l++){let c=[...o,l.toString()],u=typeof r=="function"?r(a[l],c):r;a[l]=u}else if(typeof a=="object"&&a!==null)if(n){let l=[];for(let c in a)Object.prototype.hasOwnProperty.call(
a,c)&&l.push(c);for(let c of l)delete a[c]}else for(let l in a){let c=[...o,l],u=typeof r=="function"?r(a[l],c):r;a[l]=u}}else Ep(e,t,r,s,i,n)}function Ep(e,t,r,i,n,s=!1){let o=t.slice(0,i),a=t.slice(
i+1),l=[];function c(u,h){if(h===o.length){if(Array.isArray(u))for(let m=0;m<u.length;m++)l[h]=m.toString(),c(u[m],h+1);else if(typeof u=="object"&&u!==null)for(let m in u)l[h]=m,c(u[m],h+1)}else if(h<
o.length){let m=o[h];u&&typeof u=="object"&&u!==null&&m in u&&(l[h]=m,c(u[m],h+1))}else if(a.includes("*"))Co(u,a,typeof r=="function"?(p,d)=>{let g=[...l.slice(0,h),...d];return r(p,g)}:r,n,s);else if(s)
Io(u,a);else{let m=typeof r=="function"?r(wp(u,a),[...l.slice(0,h),...a]):r;Lo(u,a,m)}}if(o.length===0)c(e,0);else{let u=e;for(let h=0;h<o.length;h++){let m=o[h];if(u==null||typeof u!="object"||u===null)
return;u=u[m],l[h]=m}u!=null&&c(u,o.length)}}function xp(e){if(e.length===0)return null;let t=new Map;for(let r of e){let i=Po(r),n=t;for(let s=0;s<i.length;s++){let o=i[s];n.has(o)||n.set(o,new Map),
n=n.get(o)}}return t}function kp(e,t){if(!t)return e;function r(i,n,s=0){if(!n||n.size===0||i===null||typeof i!="object")return i;if(i instanceof Date)return new Date(i.getTime());if(Array.isArray(i)){
let a=[];for(let l=0;l<i.length;l++){let c=l.toString();n.has(c)||n.has("*")?a[l]=r(i[l],n.get(c)||n.get("*")):a[l]=i[l]}return a}let o=Object.create(Object.getPrototypeOf(i));for(let a in i)Object.prototype.
hasOwnProperty.call(i,a)&&(n.has(a)||n.has("*")?o[a]=r(i[a],n.get(a)||n.get("*")):o[a]=i[a]);return o}return r(e,t)}function Op(e){if(typeof e!="string")throw new Error("Paths must be (non-empty) stri\
ngs");if(e==="")throw new Error("Invalid redaction path ()");if(e.includes(".."))throw new Error(`Invalid redaction path (${e})`);if(e.includes(","))throw new Error(`Invalid redaction path (${e})`);let t=0,
r=!1,i="";for(let n=0;n<e.length;n++){let s=e[n];if((s==='"'||s==="'")&&t>0)r?s===i&&(r=!1,i=""):(r=!0,i=s);else if(s==="["&&!r)t++;else if(s==="]"&&!r&&(t--,t<0))throw new Error(`Invalid redaction pa\
th (${e})`)}if(t!==0)throw new Error(`Invalid redaction path (${e})`)}function Tp(e){if(!Array.isArray(e))throw new TypeError("paths must be an array");for(let t of e)Op(t)}function Ap(e={}){let{paths:t=[],
censor:r="[REDACTED]",serialize:i=JSON.stringify,strict:n=!0,remove:s=!1}=e;Tp(t);let o=xp(t);return function(l){if(n&&(l===null||typeof l!="object")&&(l==null||typeof l!="object"))return i?i(l):l;let c=kp(
l,o),u=l,h=r;return typeof r=="function"&&(h=r),Sp(c,t,h,s),i===!1?(c.restore=function(){return mi(u)},c):typeof i=="function"?i(c):JSON.stringify(c)}}jo.exports=Ap});var $e=A((Rx,Do)=>{"use strict";var Rp=Symbol("pino.setLevel"),Pp=Symbol("pino.getLevel"),Lp=Symbol("pino.levelVal"),Ip=Symbol("pino.levelComp"),Cp=Symbol("pino.useLevelLabels"),jp=Symbol("pino.useOnl\
yCustomLevels"),qp=Symbol("pino.mixin"),Dp=Symbol("pino.lsCache"),$p=Symbol("pino.chindings"),Np=Symbol("pino.asJson"),Bp=Symbol("pino.write"),Mp=Symbol("pino.redactFmt"),Fp=Symbol("pino.time"),zp=Symbol(
"pino.timeSliceIndex"),Wp=Symbol("pino.stream"),Hp=Symbol("pino.stringify"),Gp=Symbol("pino.stringifySafe"),Kp=Symbol("pino.stringifiers"),Up=Symbol("pino.end"),Vp=Symbol("pino.formatOpts"),Yp=Symbol(
"pino.messageKey"),Jp=Symbol("pino.errorKey"),Qp=Symbol("pino.nestedKey"),Xp=Symbol("pino.nestedKeyStr"),Zp=Symbol("pino.mixinMergeStrategy"),em=Symbol("pino.msgPrefix"),tm=Symbol("pino.wildcardFirst"),
rm=Symbol.for("pino.serializers"),im=Symbol.for("pino.formatters"),nm=Symbol.for("pino.hooks"),sm=Symbol.for("pino.metadata"),om=Symbol.for("pino.transport.usesMultistream");Do.exports={setLevelSym:Rp,
getLevelSym:Pp,levelValSym:Lp,levelCompSym:Ip,useLevelLabelsSym:Cp,mixinSym:qp,lsCacheSym:Dp,chindingsSym:$p,asJsonSym:Np,writeSym:Bp,serializersSym:rm,redactFmtSym:Mp,timeSym:Fp,timeSliceIndexSym:zp,
streamSym:Wp,stringifySym:Hp,stringifySafeSym:Gp,stringifiersSym:Kp,endSym:Up,formatOptsSym:Vp,messageKeySym:Yp,errorKeySym:Jp,nestedKeySym:Qp,wildcardFirstSym:tm,needsMetadataGsym:sm,useOnlyCustomLevelsSym:jp,
formattersSym:im,hooksSym:nm,nestedKeyStrSym:Xp,mixinMergeStrategySym:Zp,msgPrefixSym:em,transportUsesMultistreamSym:om}});var yi=A((Px,Mo)=>{"use strict";var $o=qo(),{redactFmtSym:am,wildcardFirstSym:Wt}=$e(),gi=/[^.[\]]+|\[([^[\]]*?)\]/g,No="[Redacted]",Bo=!1;function lm(e,t){let{paths:r,censor:i,remove:n}=cm(e),s=r.reduce(
(l,c)=>{gi.lastIndex=0;let u=gi.exec(c),h=gi.exec(c),m=u[1]!==void 0?u[1].replace(/^(?:"|'|`)(.*)(?:"|'|`)$/,"$1"):u[0];if(m==="*"&&(m=Wt),h===null)return l[m]=null,l;if(l[m]===null)return l;let{index:p}=h,
d=`${c.substr(p,c.length-1)}`;return l[m]=l[m]||[],m!==Wt&&l[m].length===0&&l[m].push(...l[Wt]||[]),m===Wt&&Object.keys(l).forEach(function(g){l[g]&&l[g].push(d)}),l[m].push(d),l},Object.create(null)),
o=Object.assign(Object.create(null),{[am]:$o({paths:r,censor:i,serialize:t,strict:Bo,remove:n})}),a=(...l)=>t(typeof i=="function"?i(...l):i);return[...Object.keys(s),...Object.getOwnPropertySymbols(s)].
reduce((l,c)=>{if(s[c]===null)l[c]=u=>a(u,[c]);else{let u=typeof i=="function"?(h,m)=>i(h,[c,...m]):i;l[c]=$o({paths:s[c],censor:u,serialize:t,strict:Bo,remove:n})}return l},o)}function cm(e){if(Array.
isArray(e))return e={paths:e,censor:No},e;let{paths:t,censor:r=No,remove:i}=e;if(Array.isArray(t)===!1)throw Error("pino \u2013 redact must contain an array of strings");return i===!0&&(r=void 0),{paths:t,
censor:r,remove:i}}Mo.exports=lm});var Wo=A((Lx,zo)=>{"use strict";var um=()=>"",hm=()=>`,"time":${Date.now()}`,fm=()=>`,"time":${Math.round(Date.now()/1e3)}`,dm=()=>`,"time":"${new Date(Date.now()).toISOString()}"`,pm=1000000n,Fo=1000000000n,
mm=BigInt(Date.now())*pm,gm=process.hrtime.bigint(),ym=()=>{let e=process.hrtime.bigint()-gm,t=mm+e,r=t/Fo,i=t%Fo,n=Number(r*1000n+i/1000000n),s=new Date(n),o=s.getUTCFullYear(),a=(s.getUTCMonth()+1).
toString().padStart(2,"0"),l=s.getUTCDate().toString().padStart(2,"0"),c=s.getUTCHours().toString().padStart(2,"0"),u=s.getUTCMinutes().toString().padStart(2,"0"),h=s.getUTCSeconds().toString().padStart(
2,"0");return`,"time":"${o}-${a}-${l}T${c}:${u}:${h}.${i.toString().padStart(9,"0")}Z"`};zo.exports={nullTime:um,epochTime:hm,unixTime:fm,isoTime:dm,isoTimeNano:ym}});var Go=A((Ix,Ho)=>{"use strict";function _m(e){try{return JSON.stringify(e)}catch{return'"[Circular]"'}}Ho.exports=bm;function bm(e,t,r){var i=r&&r.stringify||_m,n=1;if(typeof e=="object"&&e!==null){var s=t.
length+n;if(s===1)return e;var o=new Array(s);o[0]=i(e);for(var a=1;a<s;a++)o[a]=i(t[a]);return o.join(" ")}if(typeof e!="string")return e;var l=t.length;if(l===0)return e;for(var c="",u=1-n,h=-1,m=e&&
e.length||0,p=0;p<m;){if(e.charCodeAt(p)===37&&p+1<m){switch(h=h>-1?h:0,e.charCodeAt(p+1)){case 100:case 102:if(u>=l||t[u]==null)break;h<p&&(c+=e.slice(h,p)),c+=Number(t[u]),h=p+2,p++;break;case 105:if(u>=
l||t[u]==null)break;h<p&&(c+=e.slice(h,p)),c+=Math.floor(Number(t[u])),h=p+2,p++;break;case 79:case 111:case 106:if(u>=l||t[u]===void 0)break;h<p&&(c+=e.slice(h,p));var d=typeof t[u];if(d==="string"){
c+="'"+t[u]+"'",h=p+2,p++;break}if(d==="function"){c+=t[u].name||"<anonymous>",h=p+2,p++;break}c+=i(t[u]),h=p+2,p++;break;case 115:if(u>=l)break;h<p&&(c+=e.slice(h,p)),c+=String(t[u]),h=p+2,p++;break;case 37:
h<p&&(c+=e.slice(h,p)),c+="%",h=p+2,p++,u--;break}++u}++p}return h===-1?e:(h<m&&(c+=e.slice(h)),c)}});var Ht=A((Cx,_i)=>{"use strict";if(typeof SharedArrayBuffer<"u"&&typeof Atomics<"u"){let t=function(r){if((r>0&&r<1/0)===!1)throw typeof r!="number"&&typeof r!="bigint"?TypeError("sleep: ms must be a \
number"):RangeError("sleep: ms must be a number that is greater than 0 but less than Infinity");Atomics.wait(e,0,0,Number(r))},e=new Int32Array(new SharedArrayBuffer(4));_i.exports=t}else{let e=function(t){
if((t>0&&t<1/0)===!1)throw typeof t!="number"&&typeof t!="bigint"?TypeError("sleep: ms must be a number"):RangeError("sleep: ms must be a number that is greater than 0 but less than Infinity");let i=Date.
now()+Number(t);for(;i>Date.now(););};_i.exports=e}});var Zo=A((jx,Xo)=>{"use strict";var U=W("fs"),vm=W("events"),wm=W("util").inherits,Ko=W("path"),vi=Ht(),Sm=W("assert"),Gt=100,Kt=Buffer.allocUnsafe(0),Em=16*1024,Uo="buffer",Vo="utf8",[xm,km]=(process.
versions.node||"0.0").split(".").map(Number),Om=xm>=22&&km>=7;function Yo(e,t){t._opening=!0,t._writing=!0,t._asyncDrainScheduled=!1;function r(s,o){if(s){t._reopening=!1,t._writing=!1,t._opening=!1,t.
sync?process.nextTick(()=>{t.listenerCount("error")>0&&t.emit("error",s)}):t.emit("error",s);return}let a=t._reopening;t.fd=o,t.file=e,t._reopening=!1,t._opening=!1,t._writing=!1,t.sync?process.nextTick(
()=>t.emit("ready")):t.emit("ready"),!t.destroyed&&(!t._writing&&t._len>t.minLength||t._flushPending?t._actualWrite():a&&process.nextTick(()=>t.emit("drain")))}let i=t.append?"a":"w",n=t.mode;if(t.sync)
try{t.mkdir&&U.mkdirSync(Ko.dirname(e),{recursive:!0});let s=U.openSync(e,i,n);r(null,s)}catch(s){throw r(s),s}else t.mkdir?U.mkdir(Ko.dirname(e),{recursive:!0},s=>{if(s)return r(s);U.open(e,i,n,r)}):
U.open(e,i,n,r)}function ce(e){if(!(this instanceof ce))return new ce(e);let{fd:t,dest:r,minLength:i,maxLength:n,maxWrite:s,periodicFlush:o,sync:a,append:l=!0,mkdir:c,retryEAGAIN:u,fsync:h,contentMode:m,
mode:p}=e||{};t=t||r,this._len=0,this.fd=-1,this._bufs=[],this._lens=[],this._writing=!1,this._ending=!1,this._reopening=!1,this._asyncDrainScheduled=!1,this._flushPending=!1,this._hwm=Math.max(i||0,16387),
this.file=null,this.destroyed=!1,this.minLength=i||0,this.maxLength=n||0,this.maxWrite=s||Em,this._periodicFlush=o||0,this._periodicFlushTimer=void 0,this.sync=a||!1,this.writable=!0,this._fsync=h||!1,
this.append=l||!1,this.mode=p,this.retryEAGAIN=u||(()=>!0),this.mkdir=c||!1;let d,g;if(m===Uo)this._writingBuf=Kt,this.write=Rm,this.flush=Lm,this.flushSync=Cm,this._actualWrite=qm,d=()=>U.writeSync(this.
fd,this._writingBuf),g=()=>U.write(this.fd,this._writingBuf,this.release);else if(m===void 0||m===Vo)this._writingBuf="",this.write=Am,this.flush=Pm,this.flushSync=Im,this._actualWrite=jm,d=()=>Buffer.
isBuffer(this._writingBuf)?U.writeSync(this.fd,this._writingBuf):U.writeSync(this.fd,this._writingBuf,"utf8"),g=()=>Buffer.isBuffer(this._writingBuf)?U.write(this.fd,this._writingBuf,this.release):U.write(
this.fd,this._writingBuf,"utf8",this.release);else throw new Error(`SonicBoom supports "${Vo}" and "${Uo}", but passed ${m}`);if(typeof t=="number")this.fd=t,process.nextTick(()=>this.emit("ready"));else if(typeof t==
"string")Yo(t,this);else throw new Error("SonicBoom supports only file descriptors and files");if(this.minLength>=this.maxWrite)throw new Error(`minLength should be smaller than maxWrite (${this.maxWrite}\
)`);this.release=(y,S)=>{if(y){if((y.code==="EAGAIN"||y.code==="EBUSY")&&this.retryEAGAIN(y,this._writingBuf.length,this._len-this._writingBuf.length))if(this.sync)try{vi(Gt),this.release(void 0,0)}catch(T){
this.release(T)}else setTimeout(g,Gt);else this._writing=!1,this.emit("error",y);return}this.emit("write",S);let b=bi(this._writingBuf,this._len,S);if(this._len=b.len,this._writingBuf=b.writingBuf,this.
_writingBuf.length){if(!this.sync){g();return}try{do{let T=d(),R=bi(this._writingBuf,this._len,T);this._len=R.len,this._writingBuf=R.writingBuf}while(this._writingBuf.length)}catch(T){this.release(T);
return}}this._fsync&&U.fsyncSync(this.fd);let x=this._len;this._reopening?(this._writing=!1,this._reopening=!1,this.reopen()):x>this.minLength?this._actualWrite():this._ending?x>0?this._actualWrite():
(this._writing=!1,Ut(this)):(this._writing=!1,this.sync?this._asyncDrainScheduled||(this._asyncDrainScheduled=!0,process.nextTick(Tm,this)):this.emit("drain"))},this.on("newListener",function(y){y==="\
drain"&&(this._asyncDrainScheduled=!1)}),this._periodicFlush!==0&&(this._periodicFlushTimer=setInterval(()=>this.flush(null),this._periodicFlush),this._periodicFlushTimer.unref())}function bi(e,t,r){return typeof e==
"string"&&(e=Buffer.from(e)),t=Math.max(t-r,0),e=e.subarray(r),{writingBuf:e,len:t}}function Tm(e){e.listenerCount("drain")>0&&(e._asyncDrainScheduled=!1,e.emit("drain"))}wm(ce,vm);function Jo(e,t){return e.
length===0?Kt:e.length===1?e[0]:Buffer.concat(e,t)}function Am(e){if(this.destroyed)throw new Error("SonicBoom destroyed");e=""+e;let t=Buffer.byteLength(e),r=this._len+t,i=this._bufs;return this.maxLength&&
r>this.maxLength?(this.emit("drop",e),this._len<this._hwm):(i.length===0||Buffer.byteLength(i[i.length-1])+t>this.maxWrite?i.push(e):i[i.length-1]+=e,this._len=r,!this._writing&&this._len>=this.minLength&&
this._actualWrite(),this._len<this._hwm)}function Rm(e){if(this.destroyed)throw new Error("SonicBoom destroyed");let t=this._len+e.length,r=this._bufs,i=this._lens;return this.maxLength&&t>this.maxLength?
(this.emit("drop",e),this._len<this._hwm):(r.length===0||i[i.length-1]+e.length>this.maxWrite?(r.push([e]),i.push(e.length)):(r[r.length-1].push(e),i[i.length-1]+=e.length),this._len=t,!this._writing&&
this._len>=this.minLength&&this._actualWrite(),this._len<this._hwm)}function Qo(e){this._flushPending=!0;let t=()=>{if(this._fsync)this._flushPending=!1,e();else try{U.fsync(this.fd,i=>{this._flushPending=
!1,e(i)})}catch(i){e(i)}this.off("error",r)},r=i=>{this._flushPending=!1,e(i),this.off("drain",t)};this.once("drain",t),this.once("error",r)}function Pm(e){if(e!=null&&typeof e!="function")throw new Error(
"flush cb must be a function");if(this.destroyed){let t=new Error("SonicBoom destroyed");if(e){e(t);return}throw t}if(this.minLength<=0){e?.();return}e&&Qo.call(this,e),!this._writing&&(this._bufs.length===
0&&this._bufs.push(""),this._actualWrite())}function Lm(e){if(e!=null&&typeof e!="function")throw new Error("flush cb must be a function");if(this.destroyed){let t=new Error("SonicBoom destroyed");if(e){
e(t);return}throw t}if(this.minLength<=0){e?.();return}e&&Qo.call(this,e),!this._writing&&(this._bufs.length===0&&(this._bufs.push([]),this._lens.push(0)),this._actualWrite())}ce.prototype.reopen=function(e){
if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.reopen(e)});return}if(this._ending)return;if(!this.file)throw new Error("Unable to reopen a file \
descriptor, you must pass a file to SonicBoom");if(e&&(this.file=e),this._reopening=!0,this._writing)return;let t=this.fd;this.once("ready",()=>{t!==this.fd&&U.close(t,r=>{if(r)return this.emit("error",
r)})}),Yo(this.file,this)};ce.prototype.end=function(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.end()});return}this._ending||(this._ending=
!0,!this._writing&&(this._len>0&&this.fd>=0?this._actualWrite():Ut(this)))};function Im(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this.fd<0)throw new Error("sonic boom is not ready\
 yet");!this._writing&&this._writingBuf.length>0&&(this._bufs.unshift(this._writingBuf),this._writingBuf="");let e="";for(;this._bufs.length||e.length;){e.length<=0&&(e=this._bufs[0]);try{let t=Buffer.
isBuffer(e)?U.writeSync(this.fd,e):U.writeSync(this.fd,e,"utf8"),r=bi(e,this._len,t);e=r.writingBuf,this._len=r.len,e.length<=0&&this._bufs.shift()}catch(t){if((t.code==="EAGAIN"||t.code==="EBUSY")&&!this.
retryEAGAIN(t,e.length,this._len-e.length))throw t;vi(Gt)}}try{U.fsyncSync(this.fd)}catch{}}function Cm(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this.fd<0)throw new Error("sonic b\
oom is not ready yet");!this._writing&&this._writingBuf.length>0&&(this._bufs.unshift([this._writingBuf]),this._writingBuf=Kt);let e=Kt;for(;this._bufs.length||e.length;){e.length<=0&&(e=Jo(this._bufs[0],
this._lens[0]));try{let t=U.writeSync(this.fd,e);e=e.subarray(t),this._len=Math.max(this._len-t,0),e.length<=0&&(this._bufs.shift(),this._lens.shift())}catch(t){if((t.code==="EAGAIN"||t.code==="EBUSY")&&
!this.retryEAGAIN(t,e.length,this._len-e.length))throw t;vi(Gt)}}}ce.prototype.destroy=function(){this.destroyed||Ut(this)};function jm(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.
length?this._writingBuf:this._bufs.shift()||"",this.sync)try{let t=Buffer.isBuffer(this._writingBuf)?U.writeSync(this.fd,this._writingBuf):U.writeSync(this.fd,this._writingBuf,"utf8");e(null,t)}catch(t){
e(t)}else U.write(this.fd,this._writingBuf,e)}function qm(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?this._writingBuf:Jo(this._bufs.shift(),this._lens.shift()),this.
sync)try{let t=U.writeSync(this.fd,this._writingBuf);e(null,t)}catch(t){e(t)}else Om&&(this._writingBuf=Buffer.from(this._writingBuf)),U.write(this.fd,this._writingBuf,e)}function Ut(e){if(e.fd===-1){
e.once("ready",Ut.bind(null,e));return}e._periodicFlushTimer!==void 0&&clearInterval(e._periodicFlushTimer),e.destroyed=!0,e._bufs=[],e._lens=[],Sm(typeof e.fd=="number",`sonic.fd must be a number, go\
t ${typeof e.fd}`);try{U.fsync(e.fd,t)}catch{}function t(){e.fd!==1&&e.fd!==2?U.close(e.fd,r):r()}function r(i){if(i){e.emit("error",i);return}e._ending&&!e._writing&&e.emit("finish"),e.emit("close")}}
ce.SonicBoom=ce;ce.default=ce;Xo.exports=ce});var Vt=A((qx,na)=>{"use strict";var ue={exit:[],beforeExit:[]},ea={exit:Nm,beforeExit:Bm},Xe;function Dm(){Xe===void 0&&(Xe=new FinalizationRegistry(Mm))}function $m(e){ue[e].length>0||process.on(e,ea[e])}
function ta(e){ue[e].length>0||(process.removeListener(e,ea[e]),ue.exit.length===0&&ue.beforeExit.length===0&&(Xe=void 0))}function Nm(){ra("exit")}function Bm(){ra("beforeExit")}function ra(e){for(let t of ue[e]){
let r=t.deref(),i=t.fn;r!==void 0&&i(r,e)}ue[e]=[]}function Mm(e){for(let t of["exit","beforeExit"]){let r=ue[t].indexOf(e);ue[t].splice(r,r+1),ta(t)}}function ia(e,t,r){if(t===void 0)throw new Error(
"the object can't be undefined");$m(e);let i=new WeakRef(t);i.fn=r,Dm(),Xe.register(t,i),ue[e].push(i)}function Fm(e,t){ia("exit",e,t)}function zm(e,t){ia("beforeExit",e,t)}function Wm(e){if(Xe!==void 0){
Xe.unregister(e);for(let t of["exit","beforeExit"])ue[t]=ue[t].filter(r=>{let i=r.deref();return i&&i!==e}),ta(t)}}na.exports={register:Fm,registerBeforeExit:zm,unregister:Wm}});var sa=A((Dx,Hm)=>{Hm.exports={name:"thread-stream",version:"4.2.1",description:"A streaming way to send data to a Node.js Worker Thread",main:"index.js",types:"index.d.ts",engines:{node:">=20"},dependencies:{
"real-require":"^1.0.0"},devDependencies:{"@types/node":"^26.1.1","@yao-pkg/pkg":"^6.0.0",borp:"^1.0.0",desm:"^1.3.0",eslint:"^9.39.1",fastbench:"^1.0.1",neostandard:"^0.13.0","pino-elasticsearch":"^9\
.0.0","sonic-boom":"^5.0.0","ts-node":"^10.8.0",tsd:"^0.33.0",typescript:"~5.7.3"},scripts:{build:"tsc --noEmit",lint:"eslint",test:'npm run lint && npm run build && npm run test:types && npm run tran\
spile && borp --expose-gc --pattern "test/*.test.{js,mjs}"',"test:ci":'npm run lint && npm run test:types && npm run transpile && borp --expose-gc --pattern "test/*.test.{js,mjs}"',"test:types":"tsd",
"test:yarn":'npm run transpile && borp --expose-gc --pattern "test/*.test.js"',transpile:"sh ./test/ts/transpile.sh"},tsd:{directory:"test/types"},repository:{type:"git",url:"git+https://github.com/mc\
ollina/thread-stream.git"},keywords:["worker","thread","threads","stream"],author:"Matteo Collina <hello@matteocollina.com>",license:"MIT",bugs:{url:"https://github.com/mcollina/thread-stream/issues"},
homepage:"https://github.com/mcollina/thread-stream#readme"}});var aa=A(($x,oa)=>{"use strict";function Gm(e,t,r,i,n){let s=i===1/0?1/0:Date.now()+i,o=a=>{let l=Atomics.load(e,t);if(l>=r){n(null,"ok");return}if(a!==void 0&&l!==a){n(null,"not-equal");return}if(s!==
1/0&&Date.now()>s){n(null,"timed-out");return}let c=s===1/0?1e4:Math.min(1e4,Math.max(1,s-Date.now())),u=Atomics.waitAsync(e,t,l,c);u.async?u.value.then(h=>{if(h==="ok"){let m=Atomics.load(e,t);n(null,
m>=r?"ok":"not-equal");return}o(l)}):setImmediate(n,null,"not-equal")};o()}function Km(e,t,r,i,n){let s=i===1/0?1/0:Date.now()+i,o=()=>{if(Atomics.load(e,t)!==r){n(null,"ok");return}if(s!==1/0&&Date.now()>
s){n(null,"timed-out");return}let l=s===1/0?1e4:Math.min(1e4,Math.max(1,s-Date.now())),c=Atomics.waitAsync(e,t,r,l);c.async?c.value.then(u=>{if(u==="ok"){n(null,"ok");return}o()}):setImmediate(o)};o()}
oa.exports={wait:Gm,waitDiff:Km}});var ca=A((Nx,la)=>{"use strict";la.exports={WRITE_INDEX:4,READ_INDEX:8,SEQ_INDEX:2}});var wa=A((Bx,va)=>{"use strict";var{version:Um}=sa(),{EventEmitter:Vm}=W("events"),{Worker:Ym}=W("worker_threads"),{join:Jm}=W("path"),{pathToFileURL:Qm}=W("url"),{wait:Xm}=aa(),{WRITE_INDEX:xe,READ_INDEX:Pe,
SEQ_INDEX:wi}=ca(),Zm=W("buffer"),eg=W("assert"),w=Symbol("kImpl"),tg=Zm.constants.MAX_STRING_LENGTH;function ua(){}function ki(e,t){Atomics.add(e[w].state,wi,1),t(),Atomics.add(e[w].state,wi,1),Atomics.
notify(e[w].state,wi)}function ha(e){ki(e,()=>{Atomics.store(e[w].state,Pe,0),Atomics.store(e[w].state,xe,0)}),Atomics.notify(e[w].state,Pe)}var Ze=class{constructor(t){this._value=t}deref(){return this.
_value}},Yt=class{register(){}unregister(){}},rg=process.env.NODE_V8_COVERAGE?Yt:global.FinalizationRegistry||Yt,ig=process.env.NODE_V8_COVERAGE?Ze:global.WeakRef||Ze,fa=new rg(e=>{e.exited||e.terminate()});
function ng(e,t){let{filename:r,workerData:i}=t,s=("__bundlerPathsOverrides"in globalThis?globalThis.__bundlerPathsOverrides:{})["thread-stream-worker"]||Jm(__dirname,"lib","worker.js"),o=new Ym(s,{...t.
workerOpts,name:t.workerOpts?.name||"thread-stream",trackUnmanagedFds:!1,workerData:{filename:r.indexOf("file://")===0?r:Qm(r).href,dataBuf:e[w].dataBuf,stateBuf:e[w].stateBuf,workerData:{$context:{threadStreamVersion:Um},
...i}}});return o.stream=new Ze(e),o.on("message",sg),o.on("exit",ma),fa.register(e,o),o}function da(e){eg(!e[w].sync),e[w].needDrain&&(e[w].needDrain=!1,e.emit("drain"))}function pa(e){for(;;){let t=Atomics.
load(e[w].state,xe);if(e.destroyed||t<0)return;let r=e[w].data.length-t;if(r>0){if(e[w].bufLen===0){e[w].flushing=!1,e[w].ending?Oi(e):e[w].needDrain&&process.nextTick(da,e);return}_a(e,r,ua);continue}
if(r===0){if(t===0&&e[w].bufLen===0)return;Jt(e,()=>{e.destroyed||(ha(e),pa(e))});return}ae(e,new Error("overwritten"));return}}function sg(e){let t=this.stream.deref();if(t===void 0){this.exited=!0,this.
terminate();return}if(e?.code!=null)switch(e.code){case"READY":t[w].ending||(this.stream=new ig(t)),Jt(t,()=>{t[w].ready=!0,t.emit("ready")});break;case"ERROR":ae(t,e.err);break;case"EVENT":Array.isArray(
e.args)?t.emit(e.name,...e.args):t.emit(e.name,e.args);break;case"FLUSHED":{if(e.context!=="thread-stream"){ae(t,new Error("this should not happen: "+e.code));break}let r=t[w].flushCallbacks.get(e.id);
r&&(t[w].flushCallbacks.delete(e.id),process.nextTick(r));break}case"WARNING":process.emitWarning(e.err);break;default:ae(t,new Error("this should not happen: "+e.code))}}function ma(e){let t=this.stream.
deref();t!==void 0&&(fa.unregister(t),t.worker.exited=!0,t.worker.off("exit",ma),ae(t,e!==0?new Error("the worker thread exited"):null))}var Ei=class extends Vm{constructor(t={}){if(super(),t.bufferSize<
4)throw new Error("bufferSize must at least fit a 4-byte utf-8 char");this[w]={},this[w].stateBuf=new SharedArrayBuffer(128),this[w].state=new Int32Array(this[w].stateBuf),this[w].dataBuf=new SharedArrayBuffer(
t.bufferSize||4*1024*1024),this[w].data=Buffer.from(this[w].dataBuf),this[w].sync=t.sync||!1,this[w].ending=!1,this[w].ended=!1,this[w].needDrain=!1,this[w].destroyed=!1,this[w].flushing=!1,this[w].ready=
!1,this[w].finished=!1,this[w].errored=null,this[w].closed=!1,this[w].buf=[],this[w].bufHead=0,this[w].bufLen=0,this[w].flushCallbacks=new Map,this[w].nextFlushId=0,this[w].flushRetainCount=0,this[w].
userRef=!0,this.worker=ng(this,t),this.on("message",(r,i)=>{this.worker.postMessage(r,i)})}write(t){let r=Buffer.isBuffer(t)?t:Buffer.from(t);if(this[w].destroyed)return xi(this,new Error("the worker \
has exited")),!1;if(this[w].ending)return xi(this,new Error("the worker is ending")),!1;if(this[w].flushing&&this[w].bufLen+r.length>=tg)try{Si(this),this[w].flushing=!0}catch(i){return ae(this,i),!1}
if(this[w].buf.push(r),this[w].bufLen+=r.length,this[w].sync)try{return Si(this),!0}catch(i){return ae(this,i),!1}return this[w].flushing||(this[w].flushing=!0,setImmediate(pa,this)),this[w].needDrain=
this[w].data.length-this[w].bufLen-Atomics.load(this[w].state,xe)<=0,!this[w].needDrain}end(){this[w].destroyed||(this[w].ending=!0,this.worker.stream=new Ze(this),Oi(this))}flush(t){let r=typeof t=="\
function"?t:null;t=r||ua,r&&og(this);let i=!1,n=s=>{i||(i=!0,r&&ag(this),t(s))};ga(this,s=>{if(s){process.nextTick(n,s);return}ya(this,n)})}flushSync(){this[w].destroyed||(Si(this),ba(this))}unref(){this[w].
userRef=!1,this[w].flushRetainCount===0&&this.worker.unref()}ref(){this[w].userRef=!0,this.worker.ref()}get ready(){return this[w].ready}get destroyed(){return this[w].destroyed}get closed(){return this[w].
closed}get writable(){return!this[w].destroyed&&!this[w].ending}get writableEnded(){return this[w].ending}get writableFinished(){return this[w].finished}get writableNeedDrain(){return this[w].needDrain}get writableObjectMode(){
return!1}get writableErrored(){return this[w].errored}};function ga(e,t){if(e[w].destroyed){process.nextTick(t,new Error("the worker has exited"));return}if(!e[w].sync&&(e[w].flushing||e[w].bufLen>0)){
setImmediate(ga,e,t);return}Jt(e,t)}function Jt(e,t){let r=Atomics.load(e[w].state,xe);Xm(e[w].state,Pe,r,1/0,(i,n)=>{if(i){ae(e,i),t(i);return}if(n!=="ok"){Jt(e,t);return}t()})}function og(e){e[w].flushRetainCount===
0&&e.worker.ref(),e[w].flushRetainCount++}function ag(e){e[w].flushRetainCount!==0&&(e[w].flushRetainCount--,e[w].flushRetainCount===0&&!e[w].userRef&&e.worker.unref())}function ya(e,t){if(e[w].destroyed){
process.nextTick(t,new Error("the worker has exited"));return}if(!e[w].ready){let i=()=>{s(),ya(e,t)},n=()=>{s(),process.nextTick(t,new Error("the worker has exited"))},s=()=>{e.off("ready",i),e.off("\
close",n)};e.once("ready",i),e.once("close",n);return}let r=++e[w].nextFlushId;e[w].flushCallbacks.set(r,t);try{e.worker.postMessage({code:"FLUSH",context:"thread-stream",id:r})}catch(i){e[w].flushCallbacks.
delete(r),ae(e,i),process.nextTick(t,i)}}function lg(e,t){let r=e[w].flushCallbacks;if(r.size===0)return;let i=t||new Error("the worker has exited");for(let n of r.values())process.nextTick(n,i);r.clear()}
function xi(e,t){setImmediate(()=>{e.emit("error",t)})}function ae(e,t){e[w].destroyed||(e[w].destroyed=!0,lg(e,t),t&&(e[w].errored=t,xi(e,t)),e.worker.exited?setImmediate(()=>{e[w].closed=!0,e.emit("\
close")}):e.worker.terminate().catch(()=>{}).then(()=>{e[w].closed=!0,e.emit("close")}))}function _a(e,t,r){let n=Atomics.load(e[w].state,xe),s=t;for(;s>0&&e[w].bufLen!==0;){let o=e[w].bufHead,a=e[w].
buf[o];if(a.length<=s){a.copy(e[w].data,n),n+=a.length,s-=a.length,e[w].bufLen-=a.length,e[w].bufHead=o+1,e[w].bufHead===e[w].buf.length?(e[w].buf.length=0,e[w].bufHead=0):e[w].bufHead>=1024&&e[w].bufHead*
2>=e[w].buf.length&&(e[w].buf.splice(0,e[w].bufHead),e[w].bufHead=0);continue}a.copy(e[w].data,n,0,s),e[w].buf[o]=a.subarray(s),e[w].bufLen-=s,n+=s,s=0}return ki(e,()=>{Atomics.store(e[w].state,xe,n)}),
r(),!0}function Oi(e){if(!(e[w].ended||!e[w].ending||e[w].flushing)){e[w].ended=!0;try{e.flushSync();let t=Atomics.load(e[w].state,Pe);ki(e,()=>{Atomics.store(e[w].state,xe,-1)});let r=0;for(;t!==-1;){
if(Atomics.wait(e[w].state,Pe,t,1e3),t=Atomics.load(e[w].state,Pe),t===-2){ae(e,new Error("end() failed"));return}if(++r===10){ae(e,new Error("end() took too long (10s)"));return}}process.nextTick(()=>{
e[w].finished=!0,e.emit("finish")})}catch(t){ae(e,t)}}}function Si(e){let t=()=>{e[w].ending?Oi(e):e[w].needDrain&&process.nextTick(da,e)};for(e[w].flushing=!1;e[w].bufLen!==0;){let r=Atomics.load(e[w].
state,xe);if(r<0)throw new Error("_writeSync failed");let i=e[w].data.length-r;if(i===0){ba(e),ha(e);continue}else if(i<0)throw new Error("overwritten");_a(e,i,t)}}function ba(e){if(e[w].flushing)throw new Error(
"unable to flush while flushing");let t=Atomics.load(e[w].state,xe),r=0;for(;;){let i=Atomics.load(e[w].state,Pe);if(i===-2)throw Error("_flushSync failed");if(i!==t)Atomics.wait(e[w].state,Pe,i,1e3);else
break;if(++r===10)throw new Error("_flushSync took too long (10s)")}}va.exports=Ei});var Ri=A((Mx,xa)=>{"use strict";var{createRequire:cg}=W("module"),{existsSync:ug}=W("node:fs"),hg=pi(),{join:Ti,isAbsolute:Ea,sep:fg}=W("node:path"),{fileURLToPath:dg}=W("node:url"),pg=Ht(),Ai=Vt(),mg=wa(),
{transportUsesMultistreamSym:gg}=$e();function yg(e){Ai.register(e,Sg),Ai.registerBeforeExit(e,Eg),e.on("close",function(){Ai.unregister(e)})}function _g(){let e=process.execArgv;for(let t=0;t<e.length;t++){
let r=e[t];if(r==="--import"||r==="--require"||r==="-r"||r.startsWith("--import=")||r.startsWith("--require=")||r.startsWith("-r="))return!0}return!1}function bg(e){let t=e.match(/(?:[^\s"']+|"[^"]*"|'[^']*')+/g);
if(!t)return e;let r=[],i=!1;for(let n=0;n<t.length;n++){let s=t[n];if(s==="--require"||s==="-r"||s==="--import"){let o=t[n+1];if(o&&Sa(o)){i=!0,n++;continue}r.push(s),o&&(r.push(o),n++);continue}if(s.
startsWith("--require=")||s.startsWith("-r=")||s.startsWith("--import=")){let o=s.slice(s.indexOf("=")+1);if(Sa(o)){i=!0;continue}}r.push(s)}return i?r.join(" "):e}function Sa(e){let t=vg(e);if(!t)return!1;
let r=t;if(r.startsWith("file://"))try{r=dg(r)}catch{return!1}return Ea(r)&&!ug(r)}function vg(e){let t=e[0],r=e[e.length-1];return t==='"'&&r==='"'||t==="'"&&r==="'"?e.slice(1,-1):e}function wg(e,t,r,i,n){
if(!r.execArgv&&_g()&&W.main===void 0&&(r={...r,execArgv:[]}),!r.env&&process.env.NODE_OPTIONS){let l=bg(process.env.NODE_OPTIONS);l!==process.env.NODE_OPTIONS&&(r={...r,env:{...process.env,NODE_OPTIONS:l}})}
r={...r,name:n};let s=new mg({filename:e,workerData:t,workerOpts:r,sync:i});s.on("ready",o),s.on("close",function(){process.removeListener("exit",a)}),process.on("exit",a);function o(){process.removeListener(
"exit",a),s.unref(),r.autoEnd!==!1&&yg(s)}function a(){s.closed||(s.flushSync(),pg(100),s.end())}return s}function Sg(e){e.ref(),e.flushSync(),e.end(),e.once("close",function(){e.unref()})}function Eg(e){
e.flushSync()}function xg(e){let{pipeline:t,targets:r,levels:i,dedupe:n,worker:s={},caller:o=hg(),sync:a=!1}=e,l={...e.options},c=!1,u=typeof o=="string"?[o]:o,h=typeof globalThis=="object"&&Object.prototype.
hasOwnProperty.call(globalThis,"__bundlerPathsOverrides")&&globalThis.__bundlerPathsOverrides&&typeof globalThis.__bundlerPathsOverrides=="object"?globalThis.__bundlerPathsOverrides:Object.create(null),
m=e.target;if(m&&r)throw new Error("only one of target or targets can be specified");if(r){m=h["pino-worker"]||Ti(__dirname,"worker.js"),l.targets=r.filter(b=>b.target).map(b=>({...b,target:g(b.target)})),
l.pipelines=r.filter(b=>b.pipeline).map(b=>b.pipeline.map(x=>({...x,level:b.level,target:g(x.target)})));let y=l.targets.some(b=>b.level!=null),S=l.pipelines.some(b=>b.some(x=>x.level!=null));c=l.targets.
length+l.pipelines.length>1||y||S}else t&&(m=h["pino-worker"]||Ti(__dirname,"worker.js"),l.pipelines=[t.map(y=>({...y,target:g(y.target)}))]);i&&(l.levels=i),n&&(l.dedupe=n),l.pinoWillSendConfig=!0;let p=r||
t?"pino.transport":m,d=wg(g(m),l,s,a,p);return c&&(d[gg]=!0),d;function g(y){if(y=h[y]||y,Ea(y)||y.indexOf("file://")===0)return y;if(y==="pino/file")return Ti(__dirname,"..","file.js");let S;for(let b of u)
try{let x=b==="node:repl"?process.cwd()+fg:b;S=cg(x).resolve(y);break}catch{continue}if(!S)throw new Error(`unable to determine transport target for "${y}"`);return S}}xa.exports=xg});var er=A((zx,$a)=>{"use strict";var kg=W("node:diagnostics_channel"),ka=Go(),{mapHttpRequest:Og,mapHttpResponse:Tg}=Ft(),Pi=Zo(),Oa=Vt(),{lsCacheSym:Ag,chindingsSym:La,writeSym:Ta,serializersSym:Ia,formatOptsSym:Aa,
endSym:Rg,stringifiersSym:Ca,stringifySym:ja,stringifySafeSym:Li,wildcardFirstSym:qa,nestedKeySym:Pg,formattersSym:Da,messageKeySym:Lg,errorKeySym:Ig,nestedKeyStrSym:Cg,msgPrefixSym:Qt}=$e(),{isMainThread:jg}=W("worker_threads"),
qg=Ri(),[Dg]=process.versions.node.split(".").map(e=>Number(e)),Ra=kg.tracingChannel("pino_asJson"),Xt=Dg>=25?e=>JSON.stringify(e):Ng;function et(){}function $g(e,t){if(!t)return r;return function(...n){
t.call(this,n,r,e)};function r(i,...n){if(typeof i=="object"){let s=i;i!==null&&(i.method&&i.headers&&i.socket?i=Og(i):typeof i.setHeader=="function"&&(i=Tg(i)));let o;s===null&&n.length===0?o=[null]:
(s=n.shift(),o=n),typeof this[Qt]=="string"&&s!==void 0&&s!==null&&(s=this[Qt]+s),this[Ta](i,ka(s,o,this[Aa]),e)}else{let s=i===void 0?n.shift():i;typeof this[Qt]=="string"&&s!==void 0&&s!==null&&(s=this[Qt]+
s),this[Ta](null,ka(s,n,this[Aa]),e)}}}function Ng(e){let t="",r=0,i=!1,n=255,s=e.length;if(s>100)return JSON.stringify(e);for(var o=0;o<s&&n>=32;o++)n=e.charCodeAt(o),(n===34||n===92)&&(t+=e.slice(r,
o)+"\\",r=o,i=!0);return i?t+=e.slice(r):t=e,n<32?JSON.stringify(e):'"'+t+'"'}function Bg(e,t,r,i){if(Ra.hasSubscribers===!1)return Pa.call(this,e,t,r,i);let n={instance:this,arguments};return Ra.traceSync(
Pa,n,this,e,t,r,i)}function Pa(e,t,r,i){let n=this[ja],s=this[Li],o=this[Ca],a=this[Rg],l=this[La],c=this[Ia],u=this[Da],h=this[Lg],m=this[Ig],p=this[Ag][r]+i;p=p+l;let d;u.log&&(e=u.log(e));let g=o[qa],
y="";for(let b in e)if(d=e[b],Object.prototype.hasOwnProperty.call(e,b)&&d!==void 0){c[b]?d=c[b](d):b===m&&c.err&&(d=c.err(d));let x=o[b]||g;switch(typeof d){case"undefined":case"function":continue;case"\
number":Number.isFinite(d)===!1&&(d=null);case"boolean":x&&(d=x(d));break;case"string":d=(x||Xt)(d);break;default:d=(x||n)(d,s)}if(d===void 0)continue;let T=Xt(b);y+=","+T+":"+d}let S="";if(t!==void 0){
d=c[h]?c[h](t):t;let b=o[h]||g;switch(typeof d){case"function":break;case"number":Number.isFinite(d)===!1&&(d=null);case"boolean":b&&(d=b(d)),S=',"'+h+'":'+d;break;case"string":d=(b||Xt)(d),S=',"'+h+'\
":'+d;break;default:d=(b||n)(d,s),S=',"'+h+'":'+d}}return this[Pg]&&y?p+this[Cg]+y.slice(1)+"}"+S+a:p+y+S+a}function Mg(e,t){let r,i=e[La],n=e[ja],s=e[Li],o=e[Ca],a=o[qa],l=e[Ia],c=e[Da].bindings;t=c(
t);for(let u in t)if(r=t[u],((u.length<5||u!=="level"&&u!=="serializers"&&u!=="formatters"&&u!=="customLevels")&&t.hasOwnProperty(u)&&r!==void 0)===!0){if(r=l[u]?l[u](r):r,r=(o[u]||a||n)(r,s),r===void 0)
continue;i+=","+Xt(u)+":"+r}return i}function Fg(e){return e.write!==e.constructor.prototype.write}function Zt(e){let t=new Pi(e);return t.on("error",r),!e.sync&&jg&&(Oa.register(t,zg),t.on("close",function(){
Oa.unregister(t)})),t;function r(i){if(i.code==="EPIPE"){t.write=et,t.end=et,t.flushSync=et,t.destroy=et;return}t.removeListener("error",r),t.emit("error",i)}}function zg(e,t){e.destroyed||(t==="befor\
eExit"?(e.flush(),e.on("drain",function(){e.end()})):e.flushSync())}function Wg(e){return function(r,i,n={},s){if(typeof n=="string")s=Zt({dest:n}),n={};else if(typeof s=="string"){if(n&&n.transport)throw Error(
"only one of option.transport or stream can be specified");s=Zt({dest:s})}else if(n instanceof Pi||n.writable||n._writableState)s=n,n={};else if(n.transport){if(n.transport instanceof Pi||n.transport.
writable||n.transport._writableState)throw Error("option.transport do not allow stream, please pass to option directly. e.g. pino(transport)");if(n.transport.targets&&n.transport.targets.length&&n.formatters&&
typeof n.formatters.level=="function")throw Error("option.transport.targets do not allow custom level formatters");let l;n.customLevels&&(l=n.useOnlyCustomLevels?n.customLevels:Object.assign({},n.levels,
n.customLevels)),s=qg({caller:i,...n.transport,levels:l})}if(n=Object.assign({},e,n),n.serializers=Object.assign(Object.create(null),e.serializers,n.serializers),n.formatters=Object.assign({},e.formatters,
n.formatters),n.prettyPrint)throw new Error("prettyPrint option is no longer supported, see the pino-pretty package (https://github.com/pinojs/pino-pretty)");let{enabled:o,onChild:a}=n;return o===!1&&
(n.level="silent"),a||(n.onChild=et),s||(Fg(process.stdout)?s=process.stdout:s=Zt({fd:process.stdout.fd||1})),{opts:n,stream:s}}}function Hg(e,t){try{return JSON.stringify(e)}catch{try{return(t||this[Li])(
e)}catch{return'"[unable to serialize, circular reference is too complex to analyze]"'}}}function Gg(e,t,r){return{level:e,bindings:t,log:r}}function Kg(e){let t=Number(e);return typeof e=="string"&&Number.
isFinite(t)?t:e===void 0?1:e}$a.exports={noop:et,buildSafeSonicBoom:Zt,asChindings:Mg,asJson:Bg,genLog:$g,createArgsNormalizer:Wg,stringify:Hg,buildFormatters:Gg,normalizeDestFileDescriptor:Kg}});var tr=A((Wx,Na)=>{var Ug={trace:10,debug:20,info:30,warn:40,error:50,fatal:60},Vg={ASC:"ASC",DESC:"DESC"};Na.exports={DEFAULT_LEVELS:Ug,SORTING_ORDER:Vg}});var ji=A((Hx,za)=>{"use strict";var{lsCacheSym:Yg,levelValSym:Ii,useOnlyCustomLevelsSym:Jg,streamSym:Qg,formattersSym:Xg,hooksSym:Zg,levelCompSym:Ba}=$e(),{noop:ey,genLog:Ne}=er(),{DEFAULT_LEVELS:ye,SORTING_ORDER:Ma}=tr(),
Fa={fatal:e=>{let t=Ne(ye.fatal,e);return function(...r){let i=this[Qg];if(t.call(this,...r),typeof i.flushSync=="function")try{i.flushSync()}catch{}}},error:e=>Ne(ye.error,e),warn:e=>Ne(ye.warn,e),info:e=>Ne(
ye.info,e),debug:e=>Ne(ye.debug,e),trace:e=>Ne(ye.trace,e)},Ci=Object.keys(ye).reduce((e,t)=>(e[ye[t]]=t,e),{}),ty=Object.keys(Ci).reduce((e,t)=>(e[t]='{"level":'+Number(t),e),{});function ry(e){let t=e[Xg].
level,{labels:r}=e.levels,i={};for(let n in r){let s=t(r[n],Number(n));i[n]=JSON.stringify(s).slice(0,-1)}return e[Yg]=i,e}function iy(e,t){if(t)return!1;switch(e){case"fatal":case"error":case"warn":case"\
info":case"debug":case"trace":return!0;default:return!1}}function ny(e){let{labels:t,values:r}=this.levels;if(typeof e=="number"){if(t[e]===void 0)throw Error("unknown level value"+e);e=t[e]}if(r[e]===
void 0)throw Error("unknown level "+e);let i=this[Ii],n=this[Ii]=r[e],s=this[Jg],o=this[Ba],a=this[Zg].logMethod;for(let l in r){if(o(r[l],n)===!1){this[l]=ey;continue}this[l]=iy(l,s)?Fa[l](a):Ne(r[l],
a)}this.emit("level-change",e,n,t[i],i,this)}function sy(e){let{levels:t,levelVal:r}=this;return t&&t.labels?t.labels[r]:""}function oy(e){let{values:t}=this.levels,r=t[e];return r!==void 0&&this[Ba](
r,this[Ii])}function ay(e,t,r){return e===Ma.DESC?t<=r:t>=r}function ly(e){return typeof e=="string"?ay.bind(null,e):e}function cy(e=null,t=!1){let r=e?Object.keys(e).reduce((s,o)=>(s[e[o]]=o,s),{}):null,
i=Object.assign(Object.create(Object.prototype,{Infinity:{value:"silent"}}),t?null:Ci,r),n=Object.assign(Object.create(Object.prototype,{silent:{value:1/0}}),t?null:ye,e);return{labels:i,values:n}}function uy(e,t,r){
if(typeof e=="number"){if(![].concat(Object.keys(t||{}).map(s=>t[s]),r?[]:Object.keys(Ci).map(s=>+s),1/0).includes(e))throw Error(`default level:${e} must be included in custom levels`);return}let i=Object.
assign(Object.create(Object.prototype,{silent:{value:1/0}}),r?null:ye,t);if(!(e in i))throw Error(`default level:${e} must be included in custom levels`)}function hy(e,t){let{labels:r,values:i}=e;for(let n in t){
if(n in i)throw Error("levels cannot be overridden");if(t[n]in r)throw Error("pre-existing level values cannot be used for new levels")}}function fy(e){if(typeof e!="function"&&!(typeof e=="string"&&Object.
values(Ma).includes(e)))throw new Error('Levels comparison should be one of "ASC", "DESC" or "function" type')}za.exports={initialLsCache:ty,genLsCache:ry,levelMethods:Fa,getLevel:sy,setLevel:ny,isLevelEnabled:oy,
mappings:cy,assertNoLevelCollisions:hy,assertDefaultLevelFound:uy,genLevelComparison:ly,assertLevelComparison:fy}});var qi=A((Gx,Wa)=>{"use strict";Wa.exports={version:"10.4.0"}});var Qa=A((Ux,Ja)=>{"use strict";var{EventEmitter:dy}=W("node:events"),{lsCacheSym:py,levelValSym:my,setLevelSym:$i,getLevelSym:Ha,chindingsSym:ir,mixinSym:gy,asJsonSym:Ka,writeSym:yy,mixinMergeStrategySym:_y,
timeSym:by,timeSliceIndexSym:vy,streamSym:Ua,serializersSym:Be,formattersSym:yt,errorKeySym:wy,messageKeySym:Sy,useOnlyCustomLevelsSym:Ey,needsMetadataGsym:xy,redactFmtSym:ky,stringifySym:Oy,formatOptsSym:Ty,
stringifiersSym:Ay,msgPrefixSym:Ni,hooksSym:Ry}=$e(),{getLevel:Py,setLevel:Ly,isLevelEnabled:Iy,mappings:Cy,initialLsCache:jy,genLsCache:qy,assertNoLevelCollisions:Dy}=ji(),{asChindings:Bi,asJson:$y,buildFormatters:Di,
stringify:Ga,noop:Va}=er(),{version:Ny}=qi(),By=yi(),My=class{},Ya={constructor:My,child:Fy,bindings:zy,setBindings:Wy,flush:Ky,isLevelEnabled:Iy,version:Ny,get level(){return this[Ha]()},set level(e){
this[$i](e)},get levelVal(){return this[my]},set levelVal(e){throw Error("levelVal is read-only")},get msgPrefix(){return this[Ni]},get[Symbol.toStringTag](){return"Pino"},[py]:jy,[yy]:Gy,[Ka]:$y,[Ha]:Py,
[$i]:Ly};Object.setPrototypeOf(Ya,dy.prototype);Ja.exports=function(){return Object.create(Ya)};var rr=e=>e;function Fy(e,t){if(!e)throw Error("missing bindings for child Pino");let r=this[Be],i=this[yt],
n=Object.create(this);if(t==null)return n[yt].bindings!==rr&&(n[yt]=Di(i.level,rr,i.log)),n[ir]=Bi(n,e),this.onChild!==Va&&this.onChild(n),n;if(t.hasOwnProperty("serializers")===!0){n[Be]=Object.create(
null);for(let c in r)n[Be][c]=r[c];let a=Object.getOwnPropertySymbols(r);for(var s=0;s<a.length;s++){let c=a[s];n[Be][c]=r[c]}for(let c in t.serializers)n[Be][c]=t.serializers[c];let l=Object.getOwnPropertySymbols(
t.serializers);for(var o=0;o<l.length;o++){let c=l[o];n[Be][c]=t.serializers[c]}}else n[Be]=r;if(t.hasOwnProperty("formatters")){let{level:a,bindings:l,log:c}=t.formatters;n[yt]=Di(a||i.level,l||rr,c||
i.log)}else n[yt]=Di(i.level,rr,i.log);if(t.hasOwnProperty("customLevels")===!0&&(Dy(this.levels,t.customLevels),n.levels=Cy(t.customLevels,n[Ey]),qy(n)),typeof t.redact=="object"&&t.redact!==null||Array.
isArray(t.redact)){n.redact=t.redact;let a=By(n.redact,Ga),l={stringify:a[ky]};n[Oy]=Ga,n[Ay]=a,n[Ty]=l}if(typeof t.msgPrefix=="string"&&(n[Ni]=(this[Ni]||"")+t.msgPrefix),n[ir]=Bi(n,e),t.level!==void 0&&
t.level!==this.level||t.hasOwnProperty("customLevels")){let a=t.level||this.level;n[$i](a)}return this.onChild(n),n}function zy(){let t=`{${this[ir].substr(1)}}`,r=JSON.parse(t);return delete r.pid,delete r.
hostname,r}function Wy(e){let t=Bi(this,e);this[ir]=t}function Hy(e,t){return Object.assign(t,e)}function Gy(e,t,r){let i=this[by](),n=this[gy],s=this[wy],o=this[Sy],a=this[_y]||Hy,l,c=this[Ry].streamWrite;
e==null?l={}:e instanceof Error?(l={[s]:e},t===void 0&&(t=e.message)):(l=e,t===void 0&&e[o]===void 0&&e[s]&&(t=e[s].message)),n&&(l=a(l,n(l,r,this)));let u=this[Ka](l,t,r,i),h=this[Ua];h[xy]===!0&&(h.
lastLevel=r,h.lastObj=l,h.lastMsg=t,h.lastTime=i.slice(this[vy]),h.lastLogger=this),h.write(c?c(u):u)}function Ky(e){if(e!=null&&typeof e!="function")throw Error("callback must be a function");let t=this[Ua];
typeof t.flush=="function"?t.flush(e||Va):e&&e()}});var tl=A((Wi,el)=>{"use strict";var{hasOwnProperty:_t}=Object.prototype,Fe=zi();Fe.configure=zi;Fe.stringify=Fe;Fe.default=Fe;Wi.stringify=Fe;Wi.configure=zi;el.exports=Fe;var Uy=/[\u0000-\u001f\u0022\u005c\ud800-\udfff]/;
function Le(e){return e.length<5e3&&!Uy.test(e)?`"${e}"`:JSON.stringify(e)}function Mi(e,t){if(e.length>200||t)return e.sort(t);for(let r=1;r<e.length;r++){let i=e[r],n=r;for(;n!==0&&e[n-1]>i;)e[n]=e[n-
1],n--;e[n]=i}return e}var Vy=Object.getOwnPropertyDescriptor(Object.getPrototypeOf(Object.getPrototypeOf(new Int8Array)),Symbol.toStringTag).get;function Fi(e){return Vy.call(e)!==void 0&&e.length!==
0}function Xa(e,t,r){e.length<r&&(r=e.length);let i=t===","?"":" ",n=`"0":${i}${e[0]}`;for(let s=1;s<r;s++)n+=`${t}"${s}":${i}${e[s]}`;return n}function Yy(e){if(_t.call(e,"circularValue")){let t=e.circularValue;
if(typeof t=="string")return`"${t}"`;if(t==null)return t;if(t===Error||t===TypeError)return{toString(){throw new TypeError("Converting circular structure to JSON")}};throw new TypeError('The "circular\
Value" argument must be of type string or the value null or undefined')}return'"[Circular]"'}function Jy(e){let t;if(_t.call(e,"deterministic")&&(t=e.deterministic,typeof t!="boolean"&&typeof t!="func\
tion"))throw new TypeError('The "deterministic" argument must be of type boolean or comparator function');return t===void 0?!0:t}function Qy(e,t){let r;if(_t.call(e,t)&&(r=e[t],typeof r!="boolean"))throw new TypeError(
`The "${t}" argument must be of type boolean`);return r===void 0?!0:r}function Za(e,t){let r;if(_t.call(e,t)){if(r=e[t],typeof r!="number")throw new TypeError(`The "${t}" argument must be of type numb\
er`);if(!Number.isInteger(r))throw new TypeError(`The "${t}" argument must be an integer`);if(r<1)throw new RangeError(`The "${t}" argument must be >= 1`)}return r===void 0?1/0:r}function Me(e){return e===
1?"1 item":`${e} items`}function Xy(e){let t=new Set;for(let r of e)(typeof r=="string"||typeof r=="number")&&t.add(String(r));return t}function Zy(e){if(_t.call(e,"strict")){let t=e.strict;if(typeof t!=
"boolean")throw new TypeError('The "strict" argument must be of type boolean');if(t)return r=>{let i=`Object can not safely be stringified. Received type ${typeof r}`;throw typeof r!="function"&&(i+=`\
 (${r.toString()})`),new Error(i)}}}function zi(e){e={...e};let t=Zy(e);t&&(e.bigint===void 0&&(e.bigint=!1),"circularValue"in e||(e.circularValue=Error));let r=Yy(e),i=Qy(e,"bigint"),n=Jy(e),s=typeof n==
"function"?n:void 0,o=Za(e,"maximumDepth"),a=Za(e,"maximumBreadth");function l(p,d,g,y,S,b){let x=d[p];switch(typeof x=="object"&&x!==null&&typeof x.toJSON=="function"&&(x=x.toJSON(p)),x=y.call(d,p,x),
typeof x){case"string":return Le(x);case"object":{if(x===null)return"null";if(g.indexOf(x)!==-1)return r;let T="",R=",",L=b;if(Array.isArray(x)){if(x.length===0)return"[]";if(o<g.length+1)return'"[Arr\
ay]"';g.push(x),S!==""&&(b+=S,T+=`
${b}`,R=`,
${b}`);let F=Math.min(x.length,a),k=0;for(;k<F-1;k++){let N=l(String(k),x,g,y,S,b);T+=N!==void 0?N:"null",T+=R}let B=l(String(k),x,g,y,S,b);if(T+=B!==void 0?B:"null",x.length-1>a){let N=x.length-a-1;T+=
`${R}"... ${Me(N)} not stringified"`}return S!==""&&(T+=`
${L}`),g.pop(),`[${T}]`}let I=Object.keys(x),q=I.length;if(q===0)return"{}";if(o<g.length+1)return'"[Object]"';let C="",j="";S!==""&&(b+=S,R=`,
${b}`,C=" ");let H=Math.min(q,a);n&&!Fi(x)&&(I=Mi(I,s)),g.push(x);for(let F=0;F<H;F++){let k=I[F],B=l(k,x,g,y,S,b);B!==void 0&&(T+=`${j}${Le(k)}:${C}${B}`,j=R)}if(q>a){let F=q-a;T+=`${j}"...":${C}"${Me(
F)} not stringified"`,j=R}return S!==""&&j.length>1&&(T=`
${b}${T}
${L}`),g.pop(),`{${T}}`}case"number":return isFinite(x)?String(x):t?t(x):"null";case"boolean":return x===!0?"true":"false";case"undefined":return;case"bigint":if(i)return String(x);default:return t?t(
x):void 0}}function c(p,d,g,y,S,b){switch(typeof d=="object"&&d!==null&&typeof d.toJSON=="function"&&(d=d.toJSON(p)),typeof d){case"string":return Le(d);case"object":{if(d===null)return"null";if(g.indexOf(
d)!==-1)return r;let x=b,T="",R=",";if(Array.isArray(d)){if(d.length===0)return"[]";if(o<g.length+1)return'"[Array]"';g.push(d),S!==""&&(b+=S,T+=`
${b}`,R=`,
${b}`);let q=Math.min(d.length,a),C=0;for(;C<q-1;C++){let H=c(String(C),d[C],g,y,S,b);T+=H!==void 0?H:"null",T+=R}let j=c(String(C),d[C],g,y,S,b);if(T+=j!==void 0?j:"null",d.length-1>a){let H=d.length-
a-1;T+=`${R}"... ${Me(H)} not stringified"`}return S!==""&&(T+=`
${x}`),g.pop(),`[${T}]`}g.push(d);let L="";S!==""&&(b+=S,R=`,
${b}`,L=" ");let I="";for(let q of y){let C=c(q,d[q],g,y,S,b);C!==void 0&&(T+=`${I}${Le(q)}:${L}${C}`,I=R)}return S!==""&&I.length>1&&(T=`
${b}${T}
${x}`),g.pop(),`{${T}}`}case"number":return isFinite(d)?String(d):t?t(d):"null";case"boolean":return d===!0?"true":"false";case"undefined":return;case"bigint":if(i)return String(d);default:return t?t(
d):void 0}}function u(p,d,g,y,S){switch(typeof d){case"string":return Le(d);case"object":{if(d===null)return"null";if(typeof d.toJSON=="function"){if(d=d.toJSON(p),typeof d!="object")return u(p,d,g,y,
S);if(d===null)return"null"}if(g.indexOf(d)!==-1)return r;let b=S;if(Array.isArray(d)){if(d.length===0)return"[]";if(o<g.length+1)return'"[Array]"';g.push(d),S+=y;let C=`
${S}`,j=`,
${S}`,H=Math.min(d.length,a),F=0;for(;F<H-1;F++){let B=u(String(F),d[F],g,y,S);C+=B!==void 0?B:"null",C+=j}let k=u(String(F),d[F],g,y,S);if(C+=k!==void 0?k:"null",d.length-1>a){let B=d.length-a-1;C+=`${j}\
"... ${Me(B)} not stringified"`}return C+=`
${b}`,g.pop(),`[${C}]`}let x=Object.keys(d),T=x.length;if(T===0)return"{}";if(o<g.length+1)return'"[Object]"';S+=y;let R=`,
${S}`,L="",I="",q=Math.min(T,a);Fi(d)&&(L+=Xa(d,R,a),x=x.slice(d.length),q-=d.length,I=R),n&&(x=Mi(x,s)),g.push(d);for(let C=0;C<q;C++){let j=x[C],H=u(j,d[j],g,y,S);H!==void 0&&(L+=`${I}${Le(j)}: ${H}`,
I=R)}if(T>a){let C=T-a;L+=`${I}"...": "${Me(C)} not stringified"`,I=R}return I!==""&&(L=`
${S}${L}
${b}`),g.pop(),`{${L}}`}case"number":return isFinite(d)?String(d):t?t(d):"null";case"boolean":return d===!0?"true":"false";case"undefined":return;case"bigint":if(i)return String(d);default:return t?t(
d):void 0}}function h(p,d,g){switch(typeof d){case"string":return Le(d);case"object":{if(d===null)return"null";if(typeof d.toJSON=="function"){if(d=d.toJSON(p),typeof d!="object")return h(p,d,g);if(d===
null)return"null"}if(g.indexOf(d)!==-1)return r;let y="",S=d.length!==void 0;if(S&&Array.isArray(d)){if(d.length===0)return"[]";if(o<g.length+1)return'"[Array]"';g.push(d);let L=Math.min(d.length,a),I=0;
for(;I<L-1;I++){let C=h(String(I),d[I],g);y+=C!==void 0?C:"null",y+=","}let q=h(String(I),d[I],g);if(y+=q!==void 0?q:"null",d.length-1>a){let C=d.length-a-1;y+=`,"... ${Me(C)} not stringified"`}return g.
pop(),`[${y}]`}let b=Object.keys(d),x=b.length;if(x===0)return"{}";if(o<g.length+1)return'"[Object]"';let T="",R=Math.min(x,a);S&&Fi(d)&&(y+=Xa(d,",",a),b=b.slice(d.length),R-=d.length,T=","),n&&(b=Mi(
b,s)),g.push(d);for(let L=0;L<R;L++){let I=b[L],q=h(I,d[I],g);q!==void 0&&(y+=`${T}${Le(I)}:${q}`,T=",")}if(x>a){let L=x-a;y+=`${T}"...":"${Me(L)} not stringified"`}return g.pop(),`{${y}}`}case"number":
return isFinite(d)?String(d):t?t(d):"null";case"boolean":return d===!0?"true":"false";case"undefined":return;case"bigint":if(i)return String(d);default:return t?t(d):void 0}}function m(p,d,g){if(arguments.
length>1){let y="";if(typeof g=="number"?y=" ".repeat(Math.min(g,10)):typeof g=="string"&&(y=g.slice(0,10)),d!=null){if(typeof d=="function")return l("",{"":p},[],d,y,"");if(Array.isArray(d))return c(
"",p,[],Xy(d),y,"")}if(y.length!==0)return u("",p,[],y,"")}return h("",p,[])}return m}});var sl=A((Vx,nl)=>{"use strict";var Hi=Symbol.for("pino.metadata"),{DEFAULT_LEVELS:il}=tr(),e_=il.info;function t_(e,t){e=e||[],t=t||{dedupe:!1};let r=Object.create(il);r.silent=1/0,t.levels&&typeof t.
levels=="object"&&Object.keys(t.levels).forEach(h=>{r[h]=t.levels[h]});let i={write:n,add:a,remove:l,emit:s,flushSync:o,end:c,minLevel:0,lastId:0,streams:[],clone:u,[Hi]:!0,streamLevels:r};return Array.
isArray(e)?e.forEach(a,i):a.call(i,e),e=null,i;function n(h){let m,p=typeof this.lastLevel=="string"?(this.streamLevels||r)[this.lastLevel]:this.lastLevel,{streams:d}=this,g=0,y;for(let S=r_(d.length,
t.dedupe);n_(S,d.length,t.dedupe);S=i_(S,t.dedupe))if(m=d[S],m.level<=p){if(g!==0&&g!==m.level)break;if(y=m.stream,y[Hi]){let{lastTime:b,lastMsg:x,lastObj:T,lastLogger:R}=this;y.lastLevel=p,y.lastTime=
b,y.lastMsg=x,y.lastObj=T,y.lastLogger=R}y.write(h),t.dedupe&&(g=m.level)}else if(!t.dedupe)break}function s(...h){for(let{stream:m}of this.streams)typeof m.emit=="function"&&m.emit(...h)}function o(){
for(let{stream:h}of this.streams)typeof h.flushSync=="function"&&h.flushSync()}function a(h){if(!h)return this;let m=typeof h.write=="function"||h.stream,p=h.write?h:h.stream;if(!m)throw Error("stream\
 object needs to implement either StreamEntry or DestinationStream interface");let{streams:d,streamLevels:g}=this,y;typeof h.levelVal=="number"?y=h.levelVal:typeof h.level=="string"?y=g[h.level]:typeof h.
level=="number"?y=h.level:y=e_;let S={stream:p,level:y,levelVal:void 0,id:++i.lastId};return d.unshift(S),d.sort(rl),this.minLevel=d[0].level,this}function l(h){let{streams:m}=this,p=m.findIndex(d=>d.
id===h);return p>=0&&(m.splice(p,1),m.sort(rl),this.minLevel=m.length>0?m[0].level:-1),this}function c(){for(let{stream:h}of this.streams)typeof h.flushSync=="function"&&h.flushSync(),h.end()}function u(h){
let m=new Array(this.streams.length);for(let p=0;p<m.length;p++)m[p]={level:h,stream:this.streams[p].stream};return{write:n,add:a,remove:l,emit:s,flushSync:o,end:c,minLevel:h,streams:m,clone:u,[Hi]:!0,
streamLevels:r}}}function rl(e,t){return e.level-t.level}function r_(e,t){return t?e-1:0}function i_(e,t){return t?e-1:e+1}function n_(e,t,r){return r?e>=0:e<t}nl.exports=t_});var Vi=A((Yx,le)=>{"use strict";var s_=W("node:os"),dl=Ft(),o_=pi(),a_=yi(),pl=Wo(),l_=Qa(),ml=$e(),{configure:c_}=tl(),{assertDefaultLevelFound:u_,mappings:gl,genLsCache:h_,genLevelComparison:f_,assertLevelComparison:d_}=ji(),
{DEFAULT_LEVELS:yl,SORTING_ORDER:p_}=tr(),{createArgsNormalizer:m_,asChindings:g_,buildSafeSonicBoom:ol,buildFormatters:y_,stringify:Gi,normalizeDestFileDescriptor:al,noop:__}=er(),{version:b_}=qi(),{
chindingsSym:ll,redactFmtSym:v_,serializersSym:cl,timeSym:w_,timeSliceIndexSym:S_,streamSym:E_,stringifySym:ul,stringifySafeSym:Ki,stringifiersSym:hl,setLevelSym:x_,endSym:k_,formatOptsSym:O_,messageKeySym:T_,
errorKeySym:A_,nestedKeySym:R_,mixinSym:P_,levelCompSym:L_,useOnlyCustomLevelsSym:I_,formattersSym:fl,hooksSym:C_,nestedKeyStrSym:j_,mixinMergeStrategySym:q_,msgPrefixSym:D_,transportUsesMultistreamSym:$_}=ml,
{epochTime:_l,nullTime:N_}=pl,{pid:B_}=process,M_=s_.hostname(),F_=dl.err,z_={level:"info",levelComparison:p_.ASC,levels:yl,messageKey:"msg",errorKey:"err",nestedKey:null,enabled:!0,base:{pid:B_,hostname:M_},
serializers:Object.assign(Object.create(null),{err:F_}),formatters:Object.assign(Object.create(null),{bindings(e){return e},level(e,t){return{level:t}}}),hooks:{logMethod:void 0,streamWrite:void 0},timestamp:_l,
name:void 0,redact:null,customLevels:null,useOnlyCustomLevels:!1,depthLimit:5,edgeLimit:100},W_=m_(z_),H_=Object.assign(Object.create(null),dl);function Ui(...e){let t={},{opts:r,stream:i}=W_(t,o_(),...e);
r.level&&typeof r.level=="string"&&yl[r.level.toLowerCase()]!==void 0&&(r.level=r.level.toLowerCase());let{redact:n,crlf:s,serializers:o,timestamp:a,messageKey:l,errorKey:c,nestedKey:u,base:h,name:m,level:p,
customLevels:d,levelComparison:g,mixin:y,mixinMergeStrategy:S,useOnlyCustomLevels:b,formatters:x,hooks:T,depthLimit:R,edgeLimit:L,onChild:I,msgPrefix:q}=r,C=c_({maximumDepth:R,maximumBreadth:L}),j=y_(
x.level,x.bindings,x.log),H=Gi.bind({[Ki]:C}),F=n?Object.assign(Object.create(null),a_(n,H)):Object.create(null),k=n?{stringify:F[v_]}:{stringify:H},B="}"+(s?`\r
`:`
`),N=g_.bind(null,{[ll]:"",[cl]:o,[hl]:F,[ul]:Gi,[Ki]:C,[fl]:j}),Q="";h!==null&&(m===void 0?Q=N(h):Q=N(Object.assign({},h,{name:m})));let ie=a instanceof Function?a:a?_l:N_,ne=ie().indexOf(":")+1;if(b&&
!d)throw Error("customLevels is required if useOnlyCustomLevels is set true");if(y&&typeof y!="function")throw Error(`Unknown mixin type "${typeof y}" - expected "function"`);if(q&&typeof q!="string")
throw Error(`Unknown msgPrefix type "${typeof q}" - expected "string"`);u_(p,d,b);let Z=gl(d,b);if(i&&i[$_]===!0){let X=typeof p=="string"?p:void 0;(!X||Z[X]===void 0)&&(X=Object.keys(Z)[0]);let pe=Z[X],
se=!1;try{let me=x.level(X,pe);se=me&&typeof me=="object"&&me.level===pe}catch{se=!1}se||process.emitWarning('custom formatters.level detected with multiple transport targets/pipelines; ensure logs in\
clude a numeric "level" field or they may be dropped',{code:"PINO_TRANSPORT_MULTI_TARGETS_LEVEL_FORMATTER"})}typeof i.emit=="function"&&i.emit("message",{code:"PINO_CONFIG",config:{levels:Z,messageKey:l,
errorKey:c}}),d_(g);let de=f_(g);return Object.assign(t,{levels:Z,[L_]:de,[I_]:b,[E_]:i,[w_]:ie,[S_]:ne,[ul]:Gi,[Ki]:C,[hl]:F,[k_]:B,[O_]:k,[T_]:l,[A_]:c,[R_]:u,[j_]:u?`,${JSON.stringify(u)}:{`:"",[cl]:o,
[P_]:y,[q_]:S,[ll]:Q,[fl]:j,[C_]:T,silent:__,onChild:I,[D_]:q}),Object.setPrototypeOf(t,l_()),h_(t),t[x_](p),t}le.exports=Ui;le.exports.destination=(e=process.stdout.fd)=>typeof e=="object"?(e.dest=al(
e.dest||process.stdout.fd),ol(e)):ol({dest:al(e),minLength:0});le.exports.transport=Ri();le.exports.multistream=sl();le.exports.levels=gl();le.exports.stdSerializers=H_;le.exports.stdTimeFunctions=Object.
assign({},pl);le.exports.symbols=ml;le.exports.version=b_;le.exports.default=Ui;le.exports.pino=Ui});var Qi=A(M=>{"use strict";Object.defineProperty(M,"__esModule",{value:!0});var fb=W("tty");function db(e){if(e&&e.__esModule)return e;var t=Object.create(null);return e&&Object.keys(e).forEach(function(r){
if(r!=="default"){var i=Object.getOwnPropertyDescriptor(e,r);Object.defineProperty(t,r,i.get?i:{enumerable:!0,get:function(){return e[r]}})}}),t.default=e,Object.freeze(t)}var Ji=db(fb),{env:Ie={},argv:kl=[],
platform:pb=""}=typeof process>"u"?{}:process,mb="NO_COLOR"in Ie||kl.includes("--no-color"),gb="FORCE_COLOR"in Ie||kl.includes("--color"),yb=pb==="win32",Ol=Ie.TERM==="dumb",_b=Ji&&Ji.isatty&&Ji.isatty(
1)&&Ie.TERM&&!Ol,bb="CI"in Ie&&("GITHUB_ACTIONS"in Ie||"GITLAB_CI"in Ie||"CIRCLECI"in Ie),Tl=!mb&&(gb||yb&&!Ol||_b||bb),Al=(e,t,r,i,n=t.substring(0,e)+i,s=t.substring(e+r.length),o=s.indexOf(r))=>n+(o<
0?s:Al(o,s,r,i)),vb=(e,t,r,i,n)=>e<0?r+t+i:r+Al(e,t,i,n)+i,wb=(e,t,r=e,i=e.length+1)=>n=>n||!(n===""||n===void 0)?vb((""+n).indexOf(t,i),n,e,t,r):"",z=(e,t,r)=>wb(`\x1B[${e}m`,`\x1B[${t}m`,r),xl={reset:z(
0,0),bold:z(1,22,"\x1B[22m\x1B[1m"),dim:z(2,22,"\x1B[22m\x1B[2m"),italic:z(3,23),underline:z(4,24),inverse:z(7,27),hidden:z(8,28),strikethrough:z(9,29),black:z(30,39),red:z(31,39),green:z(32,39),yellow:z(
33,39),blue:z(34,39),magenta:z(35,39),cyan:z(36,39),white:z(37,39),gray:z(90,39),bgBlack:z(40,49),bgRed:z(41,49),bgGreen:z(42,49),bgYellow:z(43,49),bgBlue:z(44,49),bgMagenta:z(45,49),bgCyan:z(46,49),bgWhite:z(
47,49),blackBright:z(90,39),redBright:z(91,39),greenBright:z(92,39),yellowBright:z(93,39),blueBright:z(94,39),magentaBright:z(95,39),cyanBright:z(96,39),whiteBright:z(97,39),bgBlackBright:z(100,49),bgRedBright:z(
101,49),bgGreenBright:z(102,49),bgYellowBright:z(103,49),bgBlueBright:z(104,49),bgMagentaBright:z(105,49),bgCyanBright:z(106,49),bgWhiteBright:z(107,49)},Rl=({useColor:e=Tl}={})=>e?xl:Object.keys(xl).
reduce((t,r)=>({...t,[r]:String}),{}),{reset:Sb,bold:Eb,dim:xb,italic:kb,underline:Ob,inverse:Tb,hidden:Ab,strikethrough:Rb,black:Pb,red:Lb,green:Ib,yellow:Cb,blue:jb,magenta:qb,cyan:Db,white:$b,gray:Nb,
bgBlack:Bb,bgRed:Mb,bgGreen:Fb,bgYellow:zb,bgBlue:Wb,bgMagenta:Hb,bgCyan:Gb,bgWhite:Kb,blackBright:Ub,redBright:Vb,greenBright:Yb,yellowBright:Jb,blueBright:Qb,magentaBright:Xb,cyanBright:Zb,whiteBright:ev,
bgBlackBright:tv,bgRedBright:rv,bgGreenBright:iv,bgYellowBright:nv,bgBlueBright:sv,bgMagentaBright:ov,bgCyanBright:av,bgWhiteBright:lv}=Rl();M.bgBlack=Bb;M.bgBlackBright=tv;M.bgBlue=Wb;M.bgBlueBright=
sv;M.bgCyan=Gb;M.bgCyanBright=av;M.bgGreen=Fb;M.bgGreenBright=iv;M.bgMagenta=Hb;M.bgMagentaBright=ov;M.bgRed=Mb;M.bgRedBright=rv;M.bgWhite=Kb;M.bgWhiteBright=lv;M.bgYellow=zb;M.bgYellowBright=nv;M.black=
Pb;M.blackBright=Ub;M.blue=jb;M.blueBright=Qb;M.bold=Eb;M.createColors=Rl;M.cyan=Db;M.cyanBright=Zb;M.dim=xb;M.gray=Nb;M.green=Ib;M.greenBright=Yb;M.hidden=Ab;M.inverse=Tb;M.isColorSupported=Tl;M.italic=
kb;M.magenta=qb;M.magentaBright=Xb;M.red=Lb;M.redBright=Vb;M.reset=Sb;M.strikethrough=Rb;M.underline=Ob;M.white=$b;M.whiteBright=ev;M.yellow=Cb;M.yellowBright=Jb});var Il=A((ik,Ll)=>{Ll.exports=Pl;function Pl(e,t){if(e&&t)return Pl(e)(t);if(typeof e!="function")throw new TypeError("need wrapper function");return Object.keys(e).forEach(function(i){r[i]=e[i]}),r;function r(){
for(var i=new Array(arguments.length),n=0;n<i.length;n++)i[n]=arguments[n];var s=e.apply(this,i),o=i[i.length-1];return typeof s=="function"&&s!==o&&Object.keys(o).forEach(function(a){s[a]=o[a]}),s}}});var Zi=A((nk,Xi)=>{var Cl=Il();Xi.exports=Cl(nr);Xi.exports.strict=Cl(jl);nr.proto=nr(function(){Object.defineProperty(Function.prototype,"once",{value:function(){return nr(this)},configurable:!0}),Object.
defineProperty(Function.prototype,"onceStrict",{value:function(){return jl(this)},configurable:!0})});function nr(e){var t=function(){return t.called?t.value:(t.called=!0,t.value=e.apply(this,arguments))};
return t.called=!1,t}function jl(e){var t=function(){if(t.called)throw new Error(t.onceError);return t.called=!0,t.value=e.apply(this,arguments)},r=e.name||"Function wrapped with `once`";return t.onceError=
r+" shouldn't be called more than once",t.called=!1,t}});var $l=A((sk,Dl)=>{var cv=Zi(),uv=function(){},hv=global.Bare?queueMicrotask:process.nextTick.bind(process),fv=function(e){return e.setHeader&&typeof e.abort=="function"},dv=function(e){return e.stdio&&
Array.isArray(e.stdio)&&e.stdio.length===3},ql=function(e,t,r){if(typeof t=="function")return ql(e,null,t);t||(t={}),r=cv(r||uv);var i=e._writableState,n=e._readableState,s=t.readable||t.readable!==!1&&
e.readable,o=t.writable||t.writable!==!1&&e.writable,a=!1,l=function(){e.writable||c()},c=function(){o=!1,s||r.call(e)},u=function(){s=!1,o||r.call(e)},h=function(y){r.call(e,y?new Error("exited with \
error code: "+y):null)},m=function(y){r.call(e,y)},p=function(){hv(d)},d=function(){if(!a){if(s&&!(n&&n.ended&&!n.destroyed))return r.call(e,new Error("premature close"));if(o&&!(i&&i.ended&&!i.destroyed))
return r.call(e,new Error("premature close"))}},g=function(){e.req.on("finish",c)};return fv(e)?(e.on("complete",c),e.on("abort",p),e.req?g():e.on("request",g)):o&&!i&&(e.on("end",l),e.on("close",l)),
dv(e)&&e.on("exit",h),e.on("end",u),e.on("finish",c),t.error!==!1&&e.on("error",m),e.on("close",p),function(){a=!0,e.removeListener("complete",c),e.removeListener("abort",p),e.removeListener("request",
g),e.req&&e.req.removeListener("finish",c),e.removeListener("end",l),e.removeListener("close",l),e.removeListener("finish",c),e.removeListener("exit",h),e.removeListener("end",u),e.removeListener("err\
or",m),e.removeListener("close",p)}};Dl.exports=ql});var Ml=A((ok,Bl)=>{var pv=Zi(),mv=$l(),sr;try{sr=W("fs")}catch{}var bt=function(){},gv=typeof process>"u"?!1:/^v?\.0/.test(process.version),or=function(e){return typeof e=="function"},yv=function(e){return!gv||
!sr?!1:(e instanceof(sr.ReadStream||bt)||e instanceof(sr.WriteStream||bt))&&or(e.close)},_v=function(e){return e.setHeader&&or(e.abort)},bv=function(e,t,r,i){i=pv(i);var n=!1;e.on("close",function(){n=
!0}),mv(e,{readable:t,writable:r},function(o){if(o)return i(o);n=!0,i()});var s=!1;return function(o){if(!n&&!s){if(s=!0,yv(e))return e.close(bt);if(_v(e))return e.abort();if(or(e.destroy))return e.destroy();
i(o||new Error("stream was destroyed"))}}},Nl=function(e){e()},vv=function(e,t){return e.pipe(t)},wv=function(){var e=Array.prototype.slice.call(arguments),t=or(e[e.length-1]||bt)&&e.pop()||bt;if(Array.
isArray(e[0])&&(e=e[0]),e.length<2)throw new Error("pump requires two streams per minimum");var r,i=e.map(function(n,s){var o=s<e.length-1,a=s>0;return bv(n,o,a,function(l){r||(r=l),l&&i.forEach(Nl),!o&&
(i.forEach(Nl),t(r))})});return e.reduce(vv)};Bl.exports=wv});var Hl=A((ak,Wl)=>{"use strict";var{Transform:Sv}=W("stream"),{StringDecoder:Ev}=W("string_decoder"),Ce=Symbol("last"),ar=Symbol("decoder");function xv(e,t,r){let i;if(this.overflow){if(i=this[ar].write(
e).split(this.matcher),i.length===1)return r();i.shift(),this.overflow=!1}else this[Ce]+=this[ar].write(e),i=this[Ce].split(this.matcher);this[Ce]=i.pop();for(let n=0;n<i.length;n++)try{zl(this,this.mapper(
i[n]))}catch(s){return r(s)}if(this.overflow=this[Ce].length>this.maxLength,this.overflow&&!this.skipOverflow){r(new Error("maximum buffer reached"));return}r()}function kv(e){if(this[Ce]+=this[ar].end(),
this[Ce])try{zl(this,this.mapper(this[Ce]))}catch(t){return e(t)}e()}function zl(e,t){t!==void 0&&e.push(t)}function Fl(e){return e}function Ov(e,t,r){switch(e=e||/\r?\n/,t=t||Fl,r=r||{},arguments.length){case 1:
typeof e=="function"?(t=e,e=/\r?\n/):typeof e=="object"&&!(e instanceof RegExp)&&!e[Symbol.split]&&(r=e,e=/\r?\n/);break;case 2:typeof e=="function"?(r=t,t=e,e=/\r?\n/):typeof t=="object"&&(r=t,t=Fl)}
r=Object.assign({},r),r.autoDestroy=!0,r.transform=xv,r.flush=kv,r.readableObjectMode=!0;let i=new Sv(r);return i[Ce]="",i[ar]=new Ev("utf8"),i.matcher=e,i.mapper=t,i.maxLength=r.maxLength,i.skipOverflow=
r.skipOverflow||!1,i.overflow=!1,i._destroy=function(n,s){this._writableState.errorEmitted=!1,s(n)},i}Wl.exports=Ov});var Yl=A((lk,Vl)=>{"use strict";var Gl=Symbol.for("pino.metadata"),Tv=Hl(),{Duplex:Av}=W("stream"),{parentPort:Kl,workerData:Ul}=W("worker_threads");function Rv(){let e,t,r=new Promise((i,n)=>{e=i,t=n});
return r.resolve=e,r.reject=t,r}Vl.exports=function(t,r={}){let i=r.expectPinoConfig===!0&&Ul?.workerData?.pinoWillSendConfig===!0,n=r.parse==="lines",s=typeof r.parseLine=="function"?r.parseLine:JSON.
parse,o=r.close||Pv,a=Tv(function(c){let u;try{u=s(c)}catch(h){this.emit("unknown",c,h);return}if(u===null){this.emit("unknown",c,"Null value ignored");return}return typeof u!="object"&&(u={data:u,time:Date.
now()}),a[Gl]&&(a.lastTime=u.time,a.lastLevel=u.level,a.lastObj=u),n?c:u},{autoDestroy:!0});if(a._destroy=function(c,u){let h=o(c,u);h&&typeof h.then=="function"&&h.then(u,u)},r.expectPinoConfig===!0&&
Ul?.workerData?.pinoWillSendConfig!==!0&&setImmediate(()=>{a.emit("error",new Error("This transport is not compatible with the current version of pino. Please upgrade pino to the latest version."))}),
r.metadata!==!1&&(a[Gl]=!0,a.lastTime=0,a.lastLevel=0,a.lastObj=null),i){let c={},u=Rv();return Kl.on("message",function h(m){m.code==="PINO_CONFIG"&&(c=m.config,u.resolve(),Kl.off("message",h))}),Object.
defineProperties(a,{levels:{get(){return c.levels}},messageKey:{get(){return c.messageKey}},errorKey:{get(){return c.errorKey}}}),u.then(l)}return l();function l(){let c=t(a);if(c&&typeof c.catch=="fu\
nction")c.catch(u=>{a.destroy(u)}),c=null;else if(r.enablePipelining&&c)return Av.from({writable:a,readable:c});return a}};function Pv(e,t){process.nextTick(t,e)}});var ke=A((ck,Jl)=>{"use strict";Jl.exports={DATE_FORMAT:"yyyy-mm-dd HH:MM:ss.l o",DATE_FORMAT_SIMPLE:"HH:MM:ss.l",ERROR_LIKE_KEYS:["err","error"],MESSAGE_KEY:"msg",LEVEL_KEY:"level",LEVEL_LABEL:"level\
Label",TIMESTAMP_KEY:"time",LEVELS:{default:"USERLVL",60:"FATAL",50:"ERROR",40:"WARN",30:"INFO",20:"DEBUG",10:"TRACE"},LEVEL_NAMES:{fatal:60,error:50,warn:40,info:30,debug:20,trace:10},LOGGER_KEYS:["p\
id","hostname","name","level","time","timestamp","caller"]}});var lr=A((uk,Zl)=>{"use strict";Zl.exports=Lv;var{LEVELS:Ql,LEVEL_NAMES:Xl}=ke();function Lv(e,t,r){let i=e?t||Ql:Object.assign({},Ql,t),n=e?r||Xl:Object.assign({},Xl,r);return function(s){let o="defa\
ult";return Number.isInteger(+s)?o=Object.prototype.hasOwnProperty.call(i,s)?s:o:o=Object.prototype.hasOwnProperty.call(n,s.toLowerCase())?n[s.toLowerCase()]:o,[i[o],o]}}});var nn=A((hk,ic)=>{"use strict";var _e=e=>e,cr={default:_e,60:_e,50:_e,40:_e,30:_e,20:_e,10:_e,message:_e,greyMessage:_e,property:_e},{createColors:ec}=Qi(),Iv=lr(),wt=ec({useColor:!0}),{white:en,bgRed:Cv,
red:jv,yellow:qv,green:Dv,blue:$v,gray:tn,cyan:tc,magenta:rc}=wt,vt={default:en,60:Cv,50:jv,40:qv,30:Dv,20:$v,10:tn,message:tc,greyMessage:tn,property:rc};function Nv(e){return e.reduce(function(t,[r,
i]){return t[r]=typeof wt[i]=="function"?wt[i]:en,t},{default:en,message:tc,greyMessage:tn,property:rc})}function rn(e){return function(t,r,{customLevels:i,customLevelNames:n}={}){let[s,o]=Iv(e,i,n)(t);
return Object.prototype.hasOwnProperty.call(r,o)?r[o](s):r.default(s)}}function Bv(e){let t=rn(e),r=function(i,n){return t(i,cr,n)};return r.message=cr.message,r.greyMessage=cr.greyMessage,r.property=
cr.property,r.colors=ec({useColor:!1}),r}function Mv(e){let t=rn(e),r=function(i,n){return t(i,vt,n)};return r.message=vt.message,r.property=vt.property,r.greyMessage=vt.greyMessage,r.colors=wt,r}function Fv(e,t){
let r=Nv(e),i=t?r:Object.assign({},vt,r),n=rn(t),s=function(o,a){return n(o,i,a)};return s.colors=wt,s.message=s.message||i.message,s.property=s.property||i.property,s.greyMessage=s.greyMessage||i.greyMessage,
s}ic.exports=function(t=!1,r,i){return t&&r!==void 0?Fv(r,i):t?Mv(i):Bv(i)}});var mc=A((fk,pc)=>{"use strict";var V=W("node:fs"),zv=W("node:events"),Wv=W("node:util").inherits,nc=W("node:path"),Hv=W("node:assert"),on=Ht(),ur=100,hr=Buffer.allocUnsafe(0),Gv=16*1024,sc="buffer",oc="\
utf8",ze=Symbol("kFlush"),Kv=0,an=1,Uv=2,ln=3;function Vv(e){switch(e?.code){case"EBADF":case"EINVAL":case"ENOTSUP":case"EOPNOTSUPP":case"EROFS":return!0;default:return!1}}var[Yv,Jv]=(process.versions.
node||"0.0").split(".").map(Number),Qv=Yv>=22&&Jv>=7;function lc(e,t){t._opening=!0,t._writing=!0,t._asyncDrainScheduled=!1;function r(s,o){if(s){t._reopening=!1,t._writing=!1,t._opening=!1,t.sync?process.
nextTick(()=>{t.listenerCount("error")>0&&t.emit("error",s)}):t.emit("error",s);return}let a=t._reopening;t.fd=o,t.file=e,t._reopening=!1,t._opening=!1,t._writing=!1,t.sync?process.nextTick(()=>t.emit(
"ready")):t.emit("ready"),!t.destroyed&&(!t._writing&&(t._len>t.minLength||t._flushPending)?t._actualWrite():a&&!t._writing&&process.nextTick(fr,t))}let i=t.append?"a":"w",n=t.mode;if(t.sync)try{t.mkdir&&
V.mkdirSync(nc.dirname(e),{recursive:!0});let s=V.openSync(e,i,n);r(null,s)}catch(s){throw r(s),s}else t.mkdir?V.mkdir(nc.dirname(e),{recursive:!0},s=>{if(s)return r(s);V.open(e,i,n,r)}):V.open(e,i,n,
r)}function he(e){if(!(this instanceof he))return new he(e);let{fd:t,dest:r,minLength:i,maxLength:n,maxWrite:s,periodicFlush:o,sync:a,append:l=!0,mkdir:c,retryEAGAIN:u,maxWriteRetries:h,fsync:m,contentMode:p,
mode:d}=e||{};t=t||r,this._len=0,this.fd=-1,this._bufs=[],this._lens=[],this._writing=!1,this._ending=!1,this._reopening=!1,this._asyncDrainScheduled=!1,this._flushPending=0,this._flushInProgress=0,this.
_emittingFlush=!1,this._emittingWrite=!1,this._retryTimer=null,this._hwm=Math.max(i||0,16387),this.file=null,this.destroyed=!1,this.minLength=i||0,this.maxLength=n||0,this.maxWrite=s||Gv,this._periodicFlush=
o||0,this._periodicFlushTimer=void 0,this.sync=a||!1,this.writable=!0,this._fsync=m||!1,this.append=l||!1,this.mode=d,this.retryEAGAIN=u||(()=>!0),this.maxWriteRetries=h||0,this._writeRetries=0,this.mkdir=
c||!1;let g,y;if(p===sc)this._writingBuf=hr,this.write=Zv,this.flush=tw,this.flushSync=iw,this._actualWrite=sw,g=()=>V.writeSync(this.fd,this._writingBuf),y=()=>V.write(this.fd,this._writingBuf,this.release);else if(p===
void 0||p===oc)this._writingBuf="",this.write=Xv,this.flush=ew,this.flushSync=rw,this._actualWrite=nw,g=()=>Buffer.isBuffer(this._writingBuf)?V.writeSync(this.fd,this._writingBuf):V.writeSync(this.fd,
this._writingBuf,"utf8"),y=()=>Buffer.isBuffer(this._writingBuf)?V.write(this.fd,this._writingBuf,this.release):V.write(this.fd,this._writingBuf,"utf8",this.release);else throw new Error(`SonicBoom su\
pports "${oc}" and "${sc}", but passed ${p}`);if(typeof t=="number")this.fd=t,process.nextTick(()=>this.emit("ready"));else if(typeof t=="string")lc(t,this);else throw new Error("SonicBoom supports on\
ly file descriptors and files");if(this.minLength>=this.maxWrite)throw new Error(`minLength should be smaller than maxWrite (${this.maxWrite})`);this.release=(S,b)=>{if(S){let R=S.code==="EAGAIN"||S.code===
"EBUSY";R&&this._writeRetries++;let L=this.maxWriteRetries>0&&this._writeRetries>this.maxWriteRetries;if(R&&!L&&this.retryEAGAIN(S,this._writingBuf.length,this._len-this._writingBuf.length))if(this.sync)
try{on(ur),this.release(void 0,0)}catch(I){this.release(I)}else this._retryTimer=setTimeout(()=>{this._retryTimer=null,y()},ur);else this._writing=!1,this.emit("error",S);return}b>0&&(this._writeRetries=
0);let x=sn(this._writingBuf,this._len,b);this._len=x.len,this._writingBuf=x.writingBuf,this._emittingWrite=!0;try{this.emit("write",b)}finally{this._emittingWrite=!1}if(this.destroyed){this._writing=
!1,this._flushPending>0&&(this._len===0?ac(this):this.emit(ze,new Error("SonicBoom destroyed")));return}if(this._writingBuf.length){if(!this.sync){y();return}try{do{let R=g(),L=sn(this._writingBuf,this.
_len,R);this._len=L.len,this._writingBuf=L.writingBuf}while(this._writingBuf.length)}catch(R){this.release(R);return}}this._fsync&&V.fsyncSync(this.fd);let T=this._len;this._reopening?(this._writing=!1,
this._reopening=!1,this.reopen()):T>0&&(T>this.minLength||this._flushPending)?this._actualWrite():this._ending?T>0?this._actualWrite():(this._writing=!1,dr(this)):(this._writing=!1,ac(this))},this.on(
"newListener",function(S){(S==="drain"||S===ze)&&(this._asyncDrainScheduled=!1)}),this._periodicFlush!==0&&(this._periodicFlushTimer=setInterval(()=>{this._flushPending===0&&this._flushInProgress===0&&
this.flush(null)},this._periodicFlush),this._periodicFlushTimer.unref())}function sn(e,t,r){return typeof e=="string"&&(e=Buffer.from(e)),t=Math.max(t-r,0),e=e.subarray(r),{writingBuf:e,len:t}}function ac(e){
e.sync?e._asyncDrainScheduled||(e._asyncDrainScheduled=!0,process.nextTick(fr,e)):fr(e)}function fr(e){(e.listenerCount("drain")>0||e.listenerCount(ze)>0)&&(e._asyncDrainScheduled=!1,!e._writing&&(cc(
e),!(e._writing||e.destroyed)&&e.listenerCount("drain")>0&&e.emit("drain")))}function cc(e){if(!e._emittingFlush){e._emittingFlush=!0;try{e.emit(ze)}finally{e._emittingFlush=!1}}}function dr(e){if(!(!e.
_ending||e._writing||e.destroyed)){if(e._len>0){e._actualWrite();return}e._flushPending>0&&cc(e),e._flushPending===0&&e._flushInProgress===0&&!e._writing&&e._len===0&&cn(e)}}Wv(he,zv);function uc(e,t){
return e.length===0?hr:e.length===1?e[0]:Buffer.concat(e,t)}function Xv(e){if(this.destroyed)throw new Error("SonicBoom destroyed");e=""+e;let t=Buffer.byteLength(e),r=this._len+t,i=this._bufs;return this.
maxLength&&r>this.maxLength?(this.emit("drop",e),this._len<this._hwm):(i.length===0||Buffer.byteLength(i[i.length-1])+t>this.maxWrite?i.push(e):i[i.length-1]+=e,this._len=r,!this._writing&&this._len>=
this.minLength&&this._actualWrite(),this._len<this._hwm)}function Zv(e){if(this.destroyed)throw new Error("SonicBoom destroyed");let t=this._len+e.length,r=this._bufs,i=this._lens;return this.maxLength&&
t>this.maxLength?(this.emit("drop",e),this._len<this._hwm):(r.length===0||i[i.length-1]+e.length>this.maxWrite?(r.push([e]),i.push(e.length)):(r[r.length-1].push(e),i[i.length-1]+=e.length),this._len=
t,!this._writing&&this._len>=this.minLength&&this._actualWrite(),this._len<this._hwm)}function hc(e){this._flushPending++;let t=!0,r=!1,i=!1,n=()=>t?(t=!1,this.off(ze,o),this.off("error",a),!0):!1,s=(l,c=!0)=>{
if(!r){r=!0,i&&this._flushInProgress--;try{e(l)}finally{c&&dr(this)}}},o=l=>{if(n()){if(this._flushPending--,l){s(l,!1);return}if(this._flushInProgress++,i=!0,!this._fsync&&!this.destroyed)try{V.fsync(
this.fd,c=>{if(Vv(c)){s();return}s(c)})}catch(c){s(c)}else s()}},a=l=>{n()&&(this._flushPending--,s(l,!1))};this.once(ze,o),this.once("error",a)}function ew(e){if(e!=null&&typeof e!="function")throw new Error(
"flush cb must be a function");if(this.destroyed){let t=new Error("SonicBoom destroyed");if(e){e(t);return}throw t}if(this.minLength<=0&&!this._writing&&this._len===0){e?.();return}e&&hc.call(this,e),
!this._writing&&(this._bufs.length===0&&this._bufs.push(""),this._actualWrite())}function tw(e){if(e!=null&&typeof e!="function")throw new Error("flush cb must be a function");if(this.destroyed){let t=new Error(
"SonicBoom destroyed");if(e){e(t);return}throw t}if(this.minLength<=0&&!this._writing&&this._len===0){e?.();return}e&&hc.call(this,e),!this._writing&&(this._bufs.length===0&&(this._bufs.push([]),this.
_lens.push(0)),this._actualWrite())}he.prototype.reopen=function(e){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this._opening){this.once("ready",()=>{this.destroyed||this.reopen(e)});return}
if(this._ending)return;if(!this.file)throw new Error("Unable to reopen a file descriptor, you must pass a file to SonicBoom");if(e&&(this.file=e),this._reopening=!0,this._writing)return;let t=this.fd;
this.once("ready",()=>{t!==this.fd&&V.close(t,r=>{if(r)return this.emit("error",r)})}),lc(this.file,this)};he.prototype.end=function(){if(this.destroyed)throw new Error("SonicBoom destroyed");if(this.
_opening){this.once("ready",()=>{this.destroyed||this.end()});return}this._ending||(this._ending=!0,!this._writing&&(this._len>0&&this.fd>=0?this._actualWrite():dr(this)))};function fc(e){if(e.destroyed)
throw new Error("SonicBoom destroyed");if(e.fd<0)throw new Error("sonic boom is not ready yet");return!e._writing||e._opening?Kv:e._retryTimer!==null?(clearTimeout(e._retryTimer),e._retryTimer=null,an):
e._emittingWrite?Uv:ln}function dc(e){e._writing=!1,process.nextTick(()=>{e.destroyed||e._writing||(e._reopening?(e._reopening=!1,e.reopen()):e._ending?dr(e):e._len>0&&(e._len>e.minLength||e._flushPending)?
e._actualWrite():fr(e))})}function rw(){let e=fc(this);try{e!==ln&&this._writingBuf.length>0&&(this._bufs.unshift(this._writingBuf),this._writingBuf="");let t="";for(;this._bufs.length||t.length;){t.length<=
0&&(t=this._bufs[0]);try{let r=Buffer.isBuffer(t)?V.writeSync(this.fd,t):V.writeSync(this.fd,t,"utf8");this._writeRetries=0;let i=sn(t,this._len,r);t=i.writingBuf,this._len=i.len,t.length<=0&&this._bufs.
shift()}catch(r){let i=r.code==="EAGAIN"||r.code==="EBUSY";i&&this._writeRetries++;let n=this.maxWriteRetries>0&&this._writeRetries>this.maxWriteRetries;if(!i||n||!this.retryEAGAIN(r,t.length,this._len-
t.length))throw r;on(ur)}}}finally{e===an&&dc(this)}try{V.fsyncSync(this.fd)}catch{}}function iw(){let e=fc(this);try{e!==ln&&this._writingBuf.length>0&&(this._bufs.unshift([this._writingBuf]),this._lens.
unshift(this._writingBuf.length),this._writingBuf=hr);let t=hr;for(;this._bufs.length||t.length;){t.length<=0&&(t=uc(this._bufs[0],this._lens[0]));try{let r=V.writeSync(this.fd,t);this._writeRetries=0,
t=t.subarray(r),this._len=Math.max(this._len-r,0),t.length<=0&&(this._bufs.shift(),this._lens.shift())}catch(r){let i=r.code==="EAGAIN"||r.code==="EBUSY";i&&this._writeRetries++;let n=this.maxWriteRetries>
0&&this._writeRetries>this.maxWriteRetries;if(!i||n||!this.retryEAGAIN(r,t.length,this._len-t.length))throw r;on(ur)}}}finally{e===an&&dc(this)}}he.prototype.destroy=function(){if(this.destroyed)return;
let e=this._opening;cn(this),e&&this._flushPending>0&&this.emit("error",new Error("SonicBoom destroyed"))};function nw(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?
this._writingBuf:this._bufs.shift()||"",this.sync)try{let t=Buffer.isBuffer(this._writingBuf)?V.writeSync(this.fd,this._writingBuf):V.writeSync(this.fd,this._writingBuf,"utf8");e(null,t)}catch(t){e(t)}else
V.write(this.fd,this._writingBuf,e)}function sw(){let e=this.release;if(this._writing=!0,this._writingBuf=this._writingBuf.length?this._writingBuf:uc(this._bufs.shift(),this._lens.shift()),this.sync)try{
let t=V.writeSync(this.fd,this._writingBuf);e(null,t)}catch(t){e(t)}else Qv&&(this._writingBuf=Buffer.from(this._writingBuf)),V.write(this.fd,this._writingBuf,e)}function cn(e){if(e.destroyed)return;if(e.
fd===-1){e.destroyed=!0,e.once("ready",()=>{e.destroyed=!1,cn(e)});return}e._periodicFlushTimer!==void 0&&clearInterval(e._periodicFlushTimer),e.destroyed=!0,e._bufs=[],e._lens=[],e._retryTimer!==null&&
(clearTimeout(e._retryTimer),e._retryTimer=null,e._writing=!1),e._flushPending>0&&!e._writing&&e.emit(ze,new Error("SonicBoom destroyed")),Hv(typeof e.fd=="number",`sonic.fd must be a number, got ${typeof e.
fd}`);try{V.fsync(e.fd,t)}catch{}function t(){e.fd!==1&&e.fd!==2?V.close(e.fd,r):r()}function r(i){if(i){e.emit("error",i);return}e._ending&&!e._writing&&e.emit("finish"),e.emit("close")}}he.SonicBoom=
he;he.default=he;pc.exports=he});var un=A((dk,gc)=>{"use strict";gc.exports=function(){}});var _c=A((pk,yc)=>{"use strict";yc.exports=lw;var{isMainThread:ow}=W("node:worker_threads"),aw=mc(),pr=un();function lw(e){let t=new aw(e);return t.on("error",r),!e.sync&&ow&&cw(t),t;function r(i){if(i.
code==="EPIPE"){t.write=pr,t.end=pr,t.flushSync=pr,t.destroy=pr;return}t.removeListener("error",r)}}function cw(e){if(global.WeakRef&&global.WeakMap&&global.FinalizationRegistry){let t=Vt();t.register(
e,uw),e.on("close",function(){t.unregister(e)})}}function uw(e,t){e.destroyed||(t==="beforeExit"?(e.flush(),e.on("drain",function(){e.end()})):e.flushSync())}});var mr=A((mk,bc)=>{"use strict";bc.exports=hw;function hw(e){return e instanceof Date&&!Number.isNaN(e.getTime())}});var hn=A((gk,vc)=>{"use strict";vc.exports=dw;var fw=mr();function dw(e){let t=new Date(e);return fw(t)||(t=new Date(+e)),t}});var St=A((yk,wc)=>{"use strict";wc.exports=pw;function pw(e){let t=[],r=!1,i="";for(let n=0;n<e.length;n++){let s=e.charAt(n);if(s==="\\"){r=!0;continue}if(r){r=!1,i+=s;continue}if(s==="."){t.push(i),
i="";continue}i+=s}return i.length&&t.push(i),t}});var We=A((_k,Sc)=>{"use strict";Sc.exports=gw;var mw=St();function gw(e,t){let r=Array.isArray(t)?t:mw(t);for(let i of r){if(!Object.prototype.hasOwnProperty.call(e,i))return;e=e[i]}return e}});var fn=A((bk,Ec)=>{"use strict";Ec.exports=bw;var yw=We(),_w=St();function bw(e,t){let r=_w(t),i=r.pop();e=yw(e,r),e!==null&&typeof e=="object"&&Object.prototype.hasOwnProperty.call(e,i)&&delete e[i]}});var Cc=A(Et=>{"use strict";var gr=class extends RangeError{constructor(t){super(`Maximum copy depth of ${String(t)} exceeded; the value copied is nested too deeply.`),this.maxDepth=t,this.name="MaxDep\
thExceededError"}},vw=Function.prototype.toString,ww=Object.prototype.toString;function kc(e){if(!e)return Object.create(null);let t=e.constructor;if(t===Object)return e===Object.prototype?{}:Object.create(
e);if(typeof t=="function"&&~vw.call(t).indexOf("[native code]"))try{return new t}catch{}return Object.create(e)}function Oc(e){let t=e[Symbol.toStringTag];if(t)return t;let r=ww.call(e);return r.substring(
8,r.length-1)}var Sw=Object.getPrototypeOf(Int8Array.prototype).slice,Ew=Object.getPrototypeOf(Array.prototype)===Object.prototype;function xc(e,t,r,i,n){let s=Object.getOwnPropertyDescriptor(e,r)||{configurable:!0,
enumerable:!0,value:e[r],writable:!0},o;if(s.writable===void 0||s.get||s.set)o=s;else{let{configurable:a,enumerable:l,writable:c}=s,u=i.copier(s.value,i);if(n){if(a&&l&&c&&!(r in t)){t[r]=u;return}if(r===
"length"&&c&&Array.isArray(t)&&t.length===u)return}o={configurable:a,enumerable:l,value:u,writable:c}}try{Object.defineProperty(t,r,o)}catch{try{Object.defineProperty(t,r,Object.setPrototypeOf(o,null))}catch{
t[r]=o.get?o.get():o.value}}}function dn(e,t,r){Object.defineProperty(e,t,{configurable:!0,enumerable:!0,value:r,writable:!0})}function je(e,t,r,i,n,s){for(let o=n;o<i.length;++o)xc(e,t,i[o],r,s);for(let o of Object.
getOwnPropertySymbols(e))xc(e,t,o,r,s);return t}function xw(e,t){let r=new t.Constructor;t.cache.set(e,r);for(let i=0;i<e.length;++i)r[i]=t.copier(e[i],t);return r}function kw(e,t){let r=new t.Constructor;
return t.cache.set(e,r),je(e,r,t,Object.getOwnPropertyNames(e),0,Ew&&t.Constructor===Array)}function Tc(e,t){if(ArrayBuffer.isView(e))return Sw.call(e,0);if(e.resizable||e.growable){let r=e.maxByteLength,
i=new t.Constructor(e.byteLength,{maxByteLength:r});return new Uint8Array(i).set(new Uint8Array(e)),i}return!e.byteLength&&Oc(e)==="SharedArrayBuffer"?new t.Constructor(0):e.slice(0)}function Ow(e,t){
let r=Tc(e,t);t.cache.set(e,r);let i=ArrayBuffer.isView(r)&&r.length||0;return je(e,r,t,Object.getOwnPropertyNames(e),i,!1)}function Ac(e,t){return e.slice(0,e.size,e.type)}var Tw=_r(Ac);function Aw(e,t){
return new t.Constructor(t.copier(e.buffer,t),e.byteOffset,e.byteLength)}function Rw(e,t){let{buffer:r}=e,{cache:i,Constructor:n}=t,s=i.has(r),o=s?i.get(r):t.copier(r,t);if(!s&&i.has(e))return i.get(e);
let a=new n(o,e.byteOffset,e.byteLength);return t.cache.set(e,a),je(e,a,t,Object.getOwnPropertyNames(e),0,!1)}function Rc(e,t){return new t.Constructor(e.getTime())}var Pw=_r(Rc);function Pc(e,t){let r=new t.
Constructor;t.cache.set(e,r);for(let[i,n]of e)r.set(i!=null&&typeof i=="object"?t.copier(i,t):i,t.copier(n,t));return r}function Lw(e,t){return je(e,Pc(e,t),t,Object.getOwnPropertyNames(e),0,!1)}function Iw(e,t){
let r=kc(t.prototype);t.cache.set(e,r);for(let i of Object.keys(e)){let n=t.copier(e[i],t);if(i==="__proto__")dn(r,i,n);else try{r[i]=n}catch{dn(r,i,n)}}for(let i of Object.getOwnPropertySymbols(e))if(Object.
prototype.propertyIsEnumerable.call(e,i)){let n=t.copier(e[i],t);try{r[i]=n}catch{dn(r,i,n)}}return r}function Cw(e,t){let{prototype:r}=t,i=kc(r);return t.cache.set(e,i),je(e,i,t,Object.getOwnPropertyNames(
e),0,r===Object.prototype||r===null)}function yr(e,t){return new t.Constructor(e.valueOf())}var jw=_r(yr);function Lc(e,t){let r=new t.Constructor(e.source,e.flags);return r.lastIndex=e.lastIndex,r}var qw=_r(
Lc);function rt(e,t){return e}function Ic(e,t){let r=new t.Constructor;t.cache.set(e,r);for(let i of e)r.add(t.copier(i,t));return r}function Dw(e,t){return je(e,Ic(e,t),t,Object.getOwnPropertyNames(e),
0,!1)}function _r(e){return(t,r)=>{let i=e(t,r);return r.cache.set(t,i),je(t,i,r,Object.getOwnPropertyNames(t),0,!1)}}function $w(e,t){let r=yr(e,t);t.cache.set(e,r);let{length:i}=e,n=Object.getOwnPropertyNames(
e),s=n[i]==="length"?i+1:i;return je(e,r,t,n,s,!1)}var Nw=1e3;function Bw(){return new WeakMap}function Mw({createCache:e,maxDepth:t,methods:r,strict:i}){let n={array:i?kw:xw,arrayBuffer:i?Ow:Tc,asyncGenerator:rt,
blob:i?Tw:Ac,dataView:i?Rw:Aw,date:i?Pw:Rc,error:rt,generator:rt,map:i?Lw:Pc,object:i?Cw:Iw,regExp:i?qw:Lc,set:i?Dw:Ic},s=r?Object.assign(n,r):n,o=Fw(s,i),a=e||Bw;if(!o.Object||!o.Array)throw new Error(
"An object and array copier must be provided.");return{createCache:a,copiers:o,maxDepth:t??Nw,methods:s,strict:!!i}}function Fw(e,t){let r=t?jw:yr;return Object.assign(Object.create(null),{Arguments:e.
object,Array:e.array,ArrayBuffer:e.arrayBuffer,AsyncGenerator:e.asyncGenerator,BigInt64Array:e.arrayBuffer,BigUint64Array:e.arrayBuffer,Blob:e.blob,Boolean:r,DataView:e.dataView,Date:e.date,Error:e.error,
Float16Array:e.arrayBuffer,Float32Array:e.arrayBuffer,Float64Array:e.arrayBuffer,Generator:e.generator,Int8Array:e.arrayBuffer,Int16Array:e.arrayBuffer,Int32Array:e.arrayBuffer,Map:e.map,Number:r,Object:e.
object,Promise:rt,RegExp:e.regExp,Set:e.set,SharedArrayBuffer:e.arrayBuffer,String:t?$w:yr,WeakMap:rt,WeakSet:rt,Uint8Array:e.arrayBuffer,Uint8ClampedArray:e.arrayBuffer,Uint16Array:e.arrayBuffer,Uint32Array:e.
arrayBuffer})}function pn(e={}){let{createCache:t,copiers:r,maxDepth:i}=Mw(e),{Array:n,Object:s}=r;function o(a,l){if(l.prototype=l.Constructor=void 0,!a||typeof a!="object")return a;if(l.cache.has(a))
return l.cache.get(a);if(++l.depth>i)throw new gr(i);l.prototype=Object.getPrototypeOf(a),l.Constructor=l.prototype&&l.prototype.constructor;let c;if(!l.Constructor||l.Constructor===Object)c=s(a,l);else if(Array.
isArray(a))c=n(a,l);else{let u=r[Oc(a)];u?c=u(a,l):c=typeof a.then=="function"?a:s(a,l)}return--l.depth,c}return function(l){return o(l,{Constructor:void 0,cache:t(),copier:o,depth:0,prototype:void 0})}}
var zw=pn({strict:!0}),Ww=pn();Et.MaxDepthExceededError=gr;Et.copy=Ww;Et.copyStrict=zw;Et.createCopier=pn});var mn=A((wk,qc)=>{"use strict";qc.exports=Jw;var{createCopier:Hw}=Cc(),Gw=Hw({}),Kw=fn(),Uw=We(),jc=St();function Vw(e,t){let r=jc(t);if(r.length===0)return!1;let i=e;for(let n of r){if(i===null||typeof i!=
"object"||!Object.prototype.hasOwnProperty.call(i,n))return!1;i=i[n]}return!0}function Yw(e,t,r){let i=jc(t),n=i.pop(),s=e;for(let o of i)(s[o]===null||typeof s[o]!="object")&&(s[o]={}),s=s[o];s[n]=r}
function Jw({log:e,context:t}){let{ignoreKeys:r,includeKeys:i}=t,n=Gw(e);if(i){let s={};return i.forEach(o=>{Vw(n,o)&&Yw(s,o,Uw(n,o))}),s}return r.forEach(s=>{Kw(n,s)}),n}});var $c=A((gn,Dc)=>{"use strict";function it(e){"@babel/helpers - typeof";return typeof Symbol=="function"&&typeof Symbol.iterator=="symbol"?it=function(r){return typeof r}:it=function(r){return r&&typeof Symbol==
"function"&&r.constructor===Symbol&&r!==Symbol.prototype?"symbol":typeof r},it(e)}(function(e){var t=arguments,r=(function(){var l=/d{1,4}|D{3,4}|m{1,4}|yy(?:yy)?|([HhMsTt])\1?|W{1,2}|[LlopSZN]|"[^"]*"|'[^']*'/g,
c=/\b(?:[PMCEA][SDP]T|(?:Pacific|Mountain|Central|Eastern|Atlantic) (?:Standard|Daylight|Prevailing) Time|(?:GMT|UTC)(?:[-+]\d{4})?)\b/g,u=/[^-+\dA-Z]/g;return function(h,m,p,d){if(t.length===1&&a(h)===
"string"&&!/\d/.test(h)&&(m=h,h=void 0),h=h||h===0?h:new Date,h instanceof Date||(h=new Date(h)),isNaN(h))throw TypeError("Invalid date");m=String(r.masks[m]||m||r.masks.default);var g=m.slice(0,4);(g===
"UTC:"||g==="GMT:")&&(m=m.slice(4),p=!0,g==="GMT:"&&(d=!0));var y=function(){return p?"getUTC":"get"},S=function(){return h[y()+"Date"]()},b=function(){return h[y()+"Day"]()},x=function(){return h[y()+
"Month"]()},T=function(){return h[y()+"FullYear"]()},R=function(){return h[y()+"Hours"]()},L=function(){return h[y()+"Minutes"]()},I=function(){return h[y()+"Seconds"]()},q=function(){return h[y()+"Mi\
lliseconds"]()},C=function(){return p?0:h.getTimezoneOffset()},j=function(){return s(h)},H=function(){return o(h)},F={d:function(){return S()},dd:function(){return i(S())},ddd:function(){return r.i18n.
dayNames[b()]},DDD:function(){return n({y:T(),m:x(),d:S(),_:y(),dayName:r.i18n.dayNames[b()],short:!0})},dddd:function(){return r.i18n.dayNames[b()+7]},DDDD:function(){return n({y:T(),m:x(),d:S(),_:y(),
dayName:r.i18n.dayNames[b()+7]})},m:function(){return x()+1},mm:function(){return i(x()+1)},mmm:function(){return r.i18n.monthNames[x()]},mmmm:function(){return r.i18n.monthNames[x()+12]},yy:function(){
return String(T()).slice(2)},yyyy:function(){return i(T(),4)},h:function(){return R()%12||12},hh:function(){return i(R()%12||12)},H:function(){return R()},HH:function(){return i(R())},M:function(){return L()},
MM:function(){return i(L())},s:function(){return I()},ss:function(){return i(I())},l:function(){return i(q(),3)},L:function(){return i(Math.floor(q()/10))},t:function(){return R()<12?r.i18n.timeNames[0]:
r.i18n.timeNames[1]},tt:function(){return R()<12?r.i18n.timeNames[2]:r.i18n.timeNames[3]},T:function(){return R()<12?r.i18n.timeNames[4]:r.i18n.timeNames[5]},TT:function(){return R()<12?r.i18n.timeNames[6]:
r.i18n.timeNames[7]},Z:function(){return d?"GMT":p?"UTC":(String(h).match(c)||[""]).pop().replace(u,"").replace(/GMT\+0000/g,"UTC")},o:function(){return(C()>0?"-":"+")+i(Math.floor(Math.abs(C())/60)*100+
Math.abs(C())%60,4)},p:function(){return(C()>0?"-":"+")+i(Math.floor(Math.abs(C())/60),2)+":"+i(Math.floor(Math.abs(C())%60),2)},S:function(){return["th","st","nd","rd"][S()%10>3?0:(S()%100-S()%10!=10)*
S()%10]},W:function(){return j()},WW:function(){return i(j())},N:function(){return H()}};return m.replace(l,function(k){return k in F?F[k]():k.slice(1,k.length-1)})}})();r.masks={default:"ddd mmm dd y\
yyy HH:MM:ss",shortDate:"m/d/yy",paddedShortDate:"mm/dd/yyyy",mediumDate:"mmm d, yyyy",longDate:"mmmm d, yyyy",fullDate:"dddd, mmmm d, yyyy",shortTime:"h:MM TT",mediumTime:"h:MM:ss TT",longTime:"h:MM:\
ss TT Z",isoDate:"yyyy-mm-dd",isoTime:"HH:MM:ss",isoDateTime:"yyyy-mm-dd'T'HH:MM:sso",isoUtcDateTime:"UTC:yyyy-mm-dd'T'HH:MM:ss'Z'",expiresHeaderFormat:"ddd, dd mmm yyyy HH:MM:ss Z"},r.i18n={dayNames:[
"Sun","Mon","Tue","Wed","Thu","Fri","Sat","Sunday","Monday","Tuesday","Wednesday","Thursday","Friday","Saturday"],monthNames:["Jan","Feb","Mar","Apr","May","Jun","Jul","Aug","Sep","Oct","Nov","Dec","J\
anuary","February","March","April","May","June","July","August","September","October","November","December"],timeNames:["a","p","am","pm","A","P","AM","PM"]};var i=function(c,u){for(c=String(c),u=u||2;c.
length<u;)c="0"+c;return c},n=function(c){var u=c.y,h=c.m,m=c.d,p=c._,d=c.dayName,g=c.short,y=g===void 0?!1:g,S=new Date,b=new Date;b.setDate(b[p+"Date"]()-1);var x=new Date;x.setDate(x[p+"Date"]()+1);
var T=function(){return S[p+"Date"]()},R=function(){return S[p+"Month"]()},L=function(){return S[p+"FullYear"]()},I=function(){return b[p+"Date"]()},q=function(){return b[p+"Month"]()},C=function(){return b[p+
"FullYear"]()},j=function(){return x[p+"Date"]()},H=function(){return x[p+"Month"]()},F=function(){return x[p+"FullYear"]()};return L()===u&&R()===h&&T()===m?y?"Tdy":"Today":C()===u&&q()===h&&I()===m?
y?"Ysd":"Yesterday":F()===u&&H()===h&&j()===m?y?"Tmw":"Tomorrow":d},s=function(c){var u=new Date(c.getFullYear(),c.getMonth(),c.getDate());u.setDate(u.getDate()-(u.getDay()+6)%7+3);var h=new Date(u.getFullYear(),
0,4);h.setDate(h.getDate()-(h.getDay()+6)%7+3);var m=u.getTimezoneOffset()-h.getTimezoneOffset();u.setHours(u.getHours()-m);var p=(u-h)/(864e5*7);return 1+Math.floor(p)},o=function(c){var u=c.getDay();
return u===0&&(u=7),u},a=function(c){return c===null?"null":c===void 0?"undefined":it(c)!=="object"?it(c):Array.isArray(c)?"array":{}.toString.call(c).slice(8,-1).toLowerCase()};typeof define=="functi\
on"&&define.amd?define(function(){return r}):(typeof gn>"u"?"undefined":it(gn))==="object"?Dc.exports=r:e.dateFormat=r})(void 0)});var yn=A((Sk,Nc)=>{"use strict";Nc.exports=t0;var{DATE_FORMAT:Qw,DATE_FORMAT_SIMPLE:Xw}=ke(),xt=$c(),Zw=hn(),e0=mr();function t0(e,t=!1){if(t===!1)return e;let r=Zw(e);if(!e0(r))return e;if(t===!0)return xt(
r,Xw);let i=t.toUpperCase();if(i==="SYS:STANDARD")return xt(r,Qw);let n=i.substr(0,4);return n==="SYS:"||n==="UTC:"?n==="UTC:"?xt(r,t):xt(r,t.slice(4)):xt(r,`UTC:${t}`)}});var _n=A((Ek,Bc)=>{"use strict";Bc.exports=r0;function r0(e){return e?typeof e=="string"?e.split(",").reduce((t,r,i)=>{let[n,s=i]=r.split(":");return t[n.toLowerCase()]=s,t},{}):Object.prototype.toString.
call(e)==="[object Object]"?Object.keys(e).reduce((t,r)=>(t[r.toLowerCase()]=e[r],t),{}):{}:{}}});var bn=A((xk,Mc)=>{"use strict";Mc.exports=i0;function i0(e){return e?typeof e=="string"?e.split(",").reduce((t,r,i)=>{let[n,s=i]=r.split(":");return t[s]=n.toUpperCase(),t},{default:"USERLVL"}):Object.
prototype.toString.call(e)==="[object Object]"?Object.keys(e).reduce((t,r)=>(t[e[r]]=r.toUpperCase(),t),{default:"USERLVL"}):{}:{}}});var vn=A((kk,Fc)=>{"use strict";Fc.exports=s0;var n0=We();function s0(e,t){return e=e.replace(/{if (.*?)}([\s\S]*?){end}/g,r),e=e.replace(/{if (.*?)}/g,""),e=e.replace(/{end}/g,""),e=e.replace(/[^\S\r\n]+/g,
" "),e=e.replace(/\n[^\S\r\n]*\n/g,`
`),e.trim();function r(i,n,s){let o=n0(t,n);return o&&s.includes(n)?s.replace(new RegExp("{"+n+"}","g"),o):""}}});var br=A((Ok,zc)=>{"use strict";zc.exports=o0;function o0(e){return Object.prototype.toString.apply(e)==="[object Object]"}});var kt=A((Tk,Wc)=>{"use strict";Wc.exports=a0;function a0({input:e,ident:t="    ",eol:r=`
`}){let i=e.split(/\r?\n/);for(let n=1;n<i.length;n+=1)i[n]=t+i[n];return i.join(r)}});var Uc=A((Ak,Kc)=>{"use strict";Kc.exports=h0;var{LEVEL_NAMES:Hc}=ke(),Gc=nn(),l0=bn(),c0=_n(),u0=lr();function h0(e){let t=e.crlf?`\r
`:`
`,r="    ",{customPrettifiers:i,errorLikeObjectKeys:n,hideObject:s,levelFirst:o,levelKey:a,levelLabel:l,messageFormat:c,messageKey:u,minimumLevel:h,singleLine:m,timestampKey:p,translateTime:d}=e,g=e.errorProps.
split(","),y=e.useOnlyCustomProps,S=l0(e.customLevels),b=c0(e.customLevels),x=u0(y,S,b),T;if(e.customColors)if(typeof e.customColors=="string")T=e.customColors.split(",").reduce((j,H)=>{let[F,k]=H.split(
":"),N=(y?e.customLevels:b[F]!==void 0)?b[F]:Hc[F],Q=N!==void 0?N:F;return j.push([Q,k]),j},[]);else if(typeof e.customColors=="object")T=Object.keys(e.customColors).reduce((j,H)=>{let[F,k]=[H,e.customColors[H]],
N=(y?e.customLevels:b[F]!==void 0)?b[F]:Hc[F],Q=N!==void 0?N:F;return j.push([Q,k]),j},[]);else throw new Error("options.customColors must be of type string or object.");let R={customLevels:S,customLevelNames:b};
y===!0&&!e.customLevels&&(R.customLevels=void 0,R.customLevelNames=void 0);let L=e.include!==void 0?new Set(e.include.split(",")):void 0,I=!L&&e.ignore?new Set(e.ignore.split(",")):void 0,q=Gc(e.colorize,
T,y),C=e.colorizeObjects?q:Gc(!1,[],!1);return{EOL:t,IDENT:r,colorizer:q,customColors:T,customLevelNames:b,customLevels:S,customPrettifiers:i,customProperties:R,errorLikeObjectKeys:n,errorProps:g,getLevelLabelData:x,
hideObject:s,ignoreKeys:I,includeKeys:L,levelFirst:o,levelKey:a,levelLabel:l,messageFormat:c,messageKey:u,minimumLevel:h,objectColorizer:C,singleLine:m,timestampKey:p,translateTime:d,useOnlyCustomProps:y}}});var Zc=A((Rk,Xc)=>{Xc.exports=Ot;Ot.default=Ot;Ot.stable=Jc;Ot.stableStringify=Jc;var vr="[...]",Vc="[Circular]",Ge=[],He=[];function Yc(){return{depthLimit:Number.MAX_SAFE_INTEGER,edgesLimit:Number.MAX_SAFE_INTEGER}}
function Ot(e,t,r,i){typeof i>"u"&&(i=Yc()),wn(e,"",0,[],void 0,0,i);var n;try{He.length===0?n=JSON.stringify(e,t,r):n=JSON.stringify(e,Qc(t),r)}catch{return JSON.stringify("[unable to serialize, circ\
ular reference is too complex to analyze]")}finally{for(;Ge.length!==0;){var s=Ge.pop();s.length===4?Object.defineProperty(s[0],s[1],s[3]):s[0][s[1]]=s[2]}}return n}function nt(e,t,r,i){var n=Object.getOwnPropertyDescriptor(
i,r);n.get!==void 0?n.configurable?(Object.defineProperty(i,r,{value:e}),Ge.push([i,r,t,n])):He.push([t,r,e]):(i[r]=e,Ge.push([i,r,t]))}function wn(e,t,r,i,n,s,o){s+=1;var a;if(typeof e=="object"&&e!==
null){for(a=0;a<i.length;a++)if(i[a]===e){nt(Vc,e,t,n);return}if(typeof o.depthLimit<"u"&&s>o.depthLimit){nt(vr,e,t,n);return}if(typeof o.edgesLimit<"u"&&r+1>o.edgesLimit){nt(vr,e,t,n);return}if(i.push(
e),Array.isArray(e))for(a=0;a<e.length;a++)wn(e[a],a,a,i,e,s,o);else{var l=Object.keys(e);for(a=0;a<l.length;a++){var c=l[a];wn(e[c],c,a,i,e,s,o)}}i.pop()}}function f0(e,t){return e<t?-1:e>t?1:0}function Jc(e,t,r,i){
typeof i>"u"&&(i=Yc());var n=Sn(e,"",0,[],void 0,0,i)||e,s;try{He.length===0?s=JSON.stringify(n,t,r):s=JSON.stringify(n,Qc(t),r)}catch{return JSON.stringify("[unable to serialize, circular reference i\
s too complex to analyze]")}finally{for(;Ge.length!==0;){var o=Ge.pop();o.length===4?Object.defineProperty(o[0],o[1],o[3]):o[0][o[1]]=o[2]}}return s}function Sn(e,t,r,i,n,s,o){s+=1;var a;if(typeof e==
"object"&&e!==null){for(a=0;a<i.length;a++)if(i[a]===e){nt(Vc,e,t,n);return}try{if(typeof e.toJSON=="function")return}catch{return}if(typeof o.depthLimit<"u"&&s>o.depthLimit){nt(vr,e,t,n);return}if(typeof o.
edgesLimit<"u"&&r+1>o.edgesLimit){nt(vr,e,t,n);return}if(i.push(e),Array.isArray(e))for(a=0;a<e.length;a++)Sn(e[a],a,a,i,e,s,o);else{var l={},c=Object.keys(e).sort(f0);for(a=0;a<c.length;a++){var u=c[a];
Sn(e[u],u,a,i,e,s,o),l[u]=e[u]}if(typeof n<"u")Ge.push([n,t,e]),n[t]=l;else return l}i.pop()}}function Qc(e){return e=typeof e<"u"?e:function(t,r){return r},function(t,r){if(He.length>0)for(var i=0;i<
He.length;i++){var n=He[i];if(n[1]===t&&n[0]===r){r=n[2],He.splice(i,1);break}}return e.call(this,t,r)}}});var qe=A((Pk,eu)=>{"use strict";eu.exports=p0;var d0=/[\u0000-\u0008\u000B-\u001F\u007F-\u009F]/g;function p0(e){return String(e).replace(d0,"")}});var En=A((Lk,ru)=>{"use strict";ru.exports=g0;var m0=kt(),tu=qe();function g0({keyName:e,lines:t,eol:r,ident:i,sanitizeStack:n=!0}){let s="",o=m0({input:t,ident:i,eol:r}),a=tu(e),l=`${i}${a}: ${o}${r}`.
split(r);for(let c=0;c<l.length;c+=1){c!==0&&(s+=r);let u=l[c];if(/^\s*"stack"/.test(u)){let h=/^(\s*"stack":)\s*(".*"),?$/.exec(u);if(h&&h.length===3){let m=/^\s*/.exec(u)[0].length+4,p=" ".repeat(m),
d=h[2],g=JSON.parse(d),y=n?tu(g):g;s+=h[1]+r+p+y.replace(/\n/g,r+p)}else s+=u}else s+=u}return s}});var wr=A((Ik,iu)=>{"use strict";iu.exports=w0;var{LOGGER_KEYS:y0}=ke(),xn=Zc(),_0=kt(),b0=En(),v0=qe();function w0({log:e,excludeLoggerKeys:t=!0,skipKeys:r=[],context:i}){let{EOL:n,IDENT:s,customPrettifiers:o,
errorLikeObjectKeys:a,objectColorizer:l,singleLine:c,colorizer:u}=i,h=[].concat(r);t===!0&&Array.prototype.push.apply(h,y0);let m="",{plain:p,errors:d}=Object.entries(e).reduce(({plain:g,errors:y},[S,
b])=>{if(h.includes(S)===!1){let x=typeof o[S]=="function"?o[S](b,S,e,{colors:u.colors}):b;a.includes(S)?y[S]=x:g[S]=x}return{plain:g,errors:y}},{plain:{},errors:{}});return c?(Object.keys(p).length>0&&
(m+=l.greyMessage(xn(p))),m+=n,m=m.replace(/\\\\/gi,"\\")):Object.entries(p).forEach(([g,y])=>{let S=typeof o[g]=="function"?y:xn(y,null,2);if(S===void 0)return;S=S.replace(/\\\\/gi,"\\");let b=_0({input:S,
ident:s,eol:n}),x=v0(g);m+=`${s}${l.property(x)}:${b.startsWith(n)?"":" "}${b}${n}`}),Object.entries(d).forEach(([g,y])=>{let S=typeof o[g]=="function",b=S?y:xn(y,null,2);b!==void 0&&(m+=b0({keyName:g,
lines:b,eol:n,ident:s,sanitizeStack:!S}))}),m}});var On=A((Ck,nu)=>{"use strict";nu.exports=O0;var{LOGGER_KEYS:S0}=ke(),E0=br(),x0=kt(),k0=wr(),kn=qe();function O0({log:e,context:t}){let{EOL:r,IDENT:i,errorProps:n,messageKey:s}=t,o=kn(e.stack),a=x0(
{input:o,ident:i,eol:r}),l=`${i}${a}${r}`;if(n.length>0){let c=S0.concat(s,"type","stack"),u;n[0]==="*"?u=Object.keys(e).filter(h=>c.includes(h)===!1):u=n.filter(h=>c.includes(h)===!1);for(let h=0;h<u.
length;h+=1){let m=u[h];if(!(m in e))continue;let p=kn(m);if(E0(e[m])){let g=k0({log:e[m],excludeLoggerKeys:!1,context:{...t,IDENT:i+i}});l=`${l}${i}${p}: {${r}${g}${i}}${r}`;continue}let d=kn(e[m]);l=
`${l}${i}${p}: ${d}${r}`}}return l}});var Tn=A((jk,su)=>{"use strict";su.exports=A0;var T0=We();function A0({log:e,context:t}){let{colorizer:r,customLevels:i,customLevelNames:n,levelKey:s,getLevelLabelData:o}=t,a=t.customPrettifiers?.level,
l=T0(e,s);if(l===void 0)return;let c=r(l,{customLevels:i,customLevelNames:n});if(a){let[u]=o(l);return a(l,s,e,{label:u,labelColorized:c,colors:r.colors})}return c}});var An=A((qk,lu)=>{"use strict";lu.exports=L0;var{LEVELS:R0}=ke(),ou=We(),P0=vn(),au=qe();function L0({log:e,context:t}){let{colorizer:r,customLevels:i,levelKey:n,levelLabel:s,messageFormat:o,messageKey:a,
useOnlyCustomProps:l}=t;if(o&&typeof o=="string"){let c=P0(o,e),u=String(c).replace(/{([^{}]+)}/g,function(h,m){let p;if(m===s&&(p=ou(e,n))!==void 0)return(l?i===void 0:i[p]===void 0)?R0[p]:i[p];let d=ou(
e,m);return d!==void 0?d:""});return r.message(au(u))}if(o&&typeof o=="function"){let c=o(e,a,s,{colors:r.colors});return r.message(c)}if(a in e&&!(typeof e[a]!="string"&&typeof e[a]!="number"&&typeof e[a]!=
"boolean"))return r.message(au(e[a]))}});var Rn=A((Dk,cu)=>{"use strict";cu.exports=I0;var Sr=qe();function I0({log:e,context:t}){let{customPrettifiers:r,colorizer:i}=t,n="";if(e.name||e.pid||e.hostname){if(n+="(",e.name&&(n+=r.name?r.name(e.
name,"name",e,{colors:i.colors}):Sr(e.name)),e.pid){let s=r.pid?r.pid(e.pid,"pid",e,{colors:i.colors}):Sr(e.pid);e.name&&e.pid?n+="/"+s:n+=s}if(e.hostname){let s=r.hostname?r.hostname(e.hostname,"host\
name",e,{colors:i.colors}):Sr(e.hostname);n+=`${n==="("?"on":" on"} ${s}`}n+=")"}if(e.caller){let s=r.caller?r.caller(e.caller,"caller",e,{colors:i.colors}):Sr(e.caller);n+=`${n===""?"":" "}<${s}>`}if(n!==
"")return n}});var Pn=A(($k,uu)=>{"use strict";uu.exports=q0;var C0=yn(),j0=qe();function q0({log:e,context:t}){let{timestampKey:r,translateTime:i}=t,n=t.customPrettifiers?.time,s=null;if(r in e?s=e[r]:"timestamp"in
e&&(s=e.timestamp),s===null)return;let o=i?C0(s,i):s;return n?n(o):`[${j0(o)}]`}});var fu=A((Nk,hu)=>{"use strict";hu.exports={buildSafeSonicBoom:_c(),createDate:hn(),deleteLogProperty:fn(),filterLog:mn(),formatTime:yn(),getPropertyValue:We(),handleCustomLevelsNamesOpts:_n(),handleCustomLevelsOpts:bn(),
interpretConditionals:vn(),isObject:br(),isValidDate:mr(),joinLinesWithIndentation:kt(),noop:un(),parseFactoryOptions:Uc(),prettifyErrorLog:On(),prettifyError:En(),prettifyLevel:Tn(),prettifyMessage:An(),
prettifyMetadata:Rn(),prettifyObject:wr(),prettifyTime:Pn(),splitPropertyKey:St(),stripUnsafeControlChars:qe(),getLevelLabelData:lr()}});var yu=A((Bk,st)=>{"use strict";var D0=typeof Buffer<"u",du=/"(?:_|\\u005[Ff])(?:_|\\u005[Ff])(?:p|\\u0070)(?:r|\\u0072)(?:o|\\u006[Ff])(?:t|\\u0074)(?:o|\\u006[Ff])(?:_|\\u005[Ff])(?:_|\\u005[Ff])"\s*:/,
pu=/"(?:c|\\u0063)(?:o|\\u006[Ff])(?:n|\\u006[Ee])(?:s|\\u0073)(?:t|\\u0074)(?:r|\\u0072)(?:u|\\u0075)(?:c|\\u0063)(?:t|\\u0074)(?:o|\\u006[Ff])(?:r|\\u0072)"\s*:/;function mu(e,t,r){r==null&&t!==null&&
typeof t=="object"&&(r=t,t=void 0),D0&&Buffer.isBuffer(e)&&(e=e.toString()),e&&e.charCodeAt(0)===65279&&(e=e.slice(1));let i=JSON.parse(e,t);if(i===null||typeof i!="object")return i;let n=r&&r.protoAction||
"error",s=r&&r.constructorAction||"error";if(n==="ignore"&&s==="ignore")return i;if(n!=="ignore"&&s!=="ignore"){if(du.test(e)===!1&&pu.test(e)===!1)return i}else if(n!=="ignore"&&s==="ignore"){if(du.test(
e)===!1)return i}else if(pu.test(e)===!1)return i;return gu(i,{protoAction:n,constructorAction:s,safe:r&&r.safe})}function gu(e,{protoAction:t="error",constructorAction:r="error",safe:i}={}){let n=[e];
for(;n.length;){let s=n;n=[];for(let o of s){if(t!=="ignore"&&Object.prototype.hasOwnProperty.call(o,"__proto__")){if(i===!0)return null;if(t==="error")throw new SyntaxError("Object contains forbidden\
 prototype property");delete o.__proto__}if(r!=="ignore"&&Object.prototype.hasOwnProperty.call(o,"constructor")&&o.constructor!==null&&typeof o.constructor=="object"&&Object.prototype.hasOwnProperty.call(
o.constructor,"prototype")){if(i===!0)return null;if(r==="error")throw new SyntaxError("Object contains forbidden prototype property");delete o.constructor}for(let a in o){let l=o[a];l&&typeof l=="obj\
ect"&&n.push(l)}}}return e}function Ln(e,t,r){let{stackTraceLimit:i}=Error;Error.stackTraceLimit=0;try{return mu(e,t,r)}finally{Error.stackTraceLimit=i}}function $0(e,t){let{stackTraceLimit:r}=Error;Error.
stackTraceLimit=0;let i;try{i=mu(e,t,{safe:!0})}catch{i=void 0}finally{Error.stackTraceLimit=r}return i}st.exports=Ln;st.exports.default=Ln;st.exports.parse=Ln;st.exports.safeParse=$0;st.exports.scan=
gu});var vu=A((Mk,bu)=>{"use strict";bu.exports=Y0;var N0=yu(),_u=br(),B0=On(),M0=Tn(),F0=An(),z0=Rn(),W0=wr(),H0=Pn(),G0=mn(),{LEVELS:K0,LEVEL_KEY:U0,LEVEL_NAMES:In}=ke(),V0=e=>{try{return{value:N0.parse(
e,{protoAction:"remove"})}}catch(t){return{err:t}}};function Y0(e){let t;if(_u(e))t=e;else{let a=V0(e);if(a.err||!_u(a.value))return e+this.EOL;t=a.value}if(this.minimumLevel){let a;this.useOnlyCustomProps?
a=this.customLevels:a=this.customLevelNames[this.minimumLevel]!==void 0;let l;if(a?l=this.customLevelNames[this.minimumLevel]:l=In[this.minimumLevel],l||(l=typeof this.minimumLevel=="string"?In[this.minimumLevel]:
In[K0[this.minimumLevel].toLowerCase()]),t[this.levelKey===void 0?U0:this.levelKey]<l)return}let r=F0({log:t,context:this.context});(this.ignoreKeys||this.includeKeys)&&(t=G0({log:t,context:this.context}));
let i=M0({log:t,context:{...this.context,...this.context.customProperties}}),n=z0({log:t,context:this.context}),s=H0({log:t,context:this.context}),o="";if(this.levelFirst&&i&&(o=`${i}`),s&&o===""?o=`${s}`:
s&&(o=`${o} ${s}`),!this.levelFirst&&i&&(o.length>0?o=`${o} ${i}`:o=i),n&&(o.length>0?o=`${o} ${n}:`:o=n),o.endsWith(":")===!1&&o!==""&&(o+=":"),r!==void 0&&(o.length>0?o=`${o} ${r}`:o=r),o.length>0&&
!this.singleLine&&(o+=this.EOL),t.type==="Error"&&typeof t.stack=="string"){let a=B0({log:t,context:this.context});this.singleLine&&(o+=this.EOL),o+=a}else if(this.hideObject===!1){let a=[this.messageKey,
this.levelKey,this.timestampKey].map(c=>c.replaceAll(/\\/g,"")).filter(c=>typeof t[c]=="string"||typeof t[c]=="number"||typeof t[c]=="boolean"),l=W0({log:t,skipKeys:a,context:this.context});this.singleLine&&
!/^\s$/.test(l)&&(o+=" "),o+=l}return o}});var xu=A((Fk,De)=>{"use strict";var{isColorSupported:Su}=Qi(),J0=Ml(),{Transform:Q0}=W("node:stream"),X0=Yl(),Z0=nn(),{ERROR_LIKE_KEYS:Eu,LEVEL_KEY:eS,LEVEL_LABEL:tS,MESSAGE_KEY:rS,TIMESTAMP_KEY:iS}=ke(),
{buildSafeSonicBoom:nS,parseFactoryOptions:sS}=fu(),oS=vu(),aS={colorize:Su,colorizeObjects:!0,crlf:!1,customColors:null,customLevels:null,customPrettifiers:{},errorLikeObjectKeys:Eu,errorProps:"",hideObject:!1,
ignore:"hostname",include:void 0,levelFirst:!1,levelKey:eS,levelLabel:tS,messageFormat:null,messageKey:rS,minimumLevel:void 0,singleLine:!1,timestampKey:iS,translateTime:!0,useOnlyCustomProps:!0};function wu(e){
return e==="true"?!0:e==="false"?!1:e}function lS(e){let t={...e},r=["colorize","colorizeObjects","crlf","hideObject","levelFirst","singleLine","useOnlyCustomProps"];for(let i of r)i in t&&(t[i]=wu(t[i]));
return"translateTime"in t&&(t.translateTime==="true"||t.translateTime==="false")&&(t.translateTime=wu(t.translateTime)),t}function Cn(e){let t=Object.assign({},aS,e),r=lS(t),i=sS(r);return oS.bind({...i,
context:i})}function Er(e={}){let t=Cn(e),r;return X0(function(i){i.on("message",function s(o){!o||o.code!=="PINO_CONFIG"||(Object.assign(e,{messageKey:o.config.messageKey,errorLikeObjectKeys:Array.from(
new Set([...e.errorLikeObjectKeys||Eu,o.config.errorKey])),customLevels:o.config.levels.values}),t=Cn(e),i.off("message",s))});let n=new Q0({objectMode:!0,autoDestroy:!0,transform(s,o,a){let l=t(s);a(
null,l)}});return typeof e.destination=="object"&&typeof e.destination.write=="function"?r=e.destination:r=nS({dest:e.destination||1,append:e.append,mkdir:e.mkdir,sync:e.sync}),i.on("unknown",function(s){
r.write(s+`
`)}),J0(i,n,r),n},{parse:"lines",close(i,n){r.on("close",()=>{n(i)})}})}De.exports=Er;De.exports.build=Er;De.exports.PinoPretty=Er;De.exports.prettyFactory=Cn;De.exports.colorizerFactory=Z0;De.exports.
isColorSupported=Su;De.exports.default=Er});var Bn=A(($n,Nn)=>{(function(e,t){typeof $n=="object"&&typeof Nn<"u"?Nn.exports=t():typeof define=="function"&&define.amd?define(t):e.Bottleneck=t()})($n,(function(){"use strict";var e=typeof globalThis<
"u"?globalThis:typeof window<"u"?window:typeof global<"u"?global:typeof self<"u"?self:{};function t($){return $&&$.default||$}var r=function($,_,f={}){var v,E,O;for(v in _)O=_[v],f[v]=(E=$[v])!=null?E:
O;return f},i=function($,_,f={}){var v,E;for(v in $)E=$[v],_[v]!==void 0&&(f[v]=E);return f},n={load:r,overwrite:i},s;s=class{constructor(_,f){this.incr=_,this.decr=f,this._first=null,this._last=null,
this.length=0}push(_){var f;this.length++,typeof this.incr=="function"&&this.incr(),f={value:_,prev:this._last,next:null},this._last!=null?(this._last.next=f,this._last=f):this._first=this._last=f}shift(){
var _;if(this._first!=null)return this.length--,typeof this.decr=="function"&&this.decr(),_=this._first.value,(this._first=this._first.next)!=null?this._first.prev=null:this._last=null,_}first(){if(this.
_first!=null)return this._first.value}getArray(){var _,f,v;for(_=this._first,v=[];_!=null;)v.push((f=_,_=_.next,f.value));return v}forEachShift(_){var f;for(f=this.shift();f!=null;)_(f),f=this.shift()}debug(){
var _,f,v,E,O;for(_=this._first,O=[];_!=null;)O.push((f=_,_=_.next,{value:f.value,prev:(v=f.prev)!=null?v.value:void 0,next:(E=f.next)!=null?E.value:void 0}));return O}};var o=s,a;a=class{constructor(_){
if(this.instance=_,this._events={},this.instance.on!=null||this.instance.once!=null||this.instance.removeAllListeners!=null)throw new Error("An Emitter already exists for this object");this.instance.on=
(f,v)=>this._addListener(f,"many",v),this.instance.once=(f,v)=>this._addListener(f,"once",v),this.instance.removeAllListeners=(f=null)=>f!=null?delete this._events[f]:this._events={}}_addListener(_,f,v){
var E;return(E=this._events)[_]==null&&(E[_]=[]),this._events[_].push({cb:v,status:f}),this.instance}listenerCount(_){return this._events[_]!=null?this._events[_].length:0}async trigger(_,...f){var v,
E;try{return _!=="debug"&&this.trigger("debug",`Event triggered: ${_}`,f),this._events[_]==null?void 0:(this._events[_]=this._events[_].filter(function(O){return O.status!=="none"}),E=this._events[_].
map(async O=>{var P,D;if(O.status!=="none"){O.status==="once"&&(O.status="none");try{return D=typeof O.cb=="function"?O.cb(...f):void 0,typeof D?.then=="function"?await D:D}catch(G){return P=G,this.trigger(
"error",P),null}}}),(await Promise.all(E)).find(function(O){return O!=null}))}catch(O){return v=O,this.trigger("error",v),null}}};var l=a,c,u,h;c=o,u=l,h=class{constructor(_){var f;this.Events=new u(this),
this._length=0,this._lists=(function(){var v,E,O;for(O=[],f=v=1,E=_;1<=E?v<=E:v>=E;f=1<=E?++v:--v)O.push(new c((()=>this.incr()),(()=>this.decr())));return O}).call(this)}incr(){if(this._length++===0)
return this.Events.trigger("leftzero")}decr(){if(--this._length===0)return this.Events.trigger("zero")}push(_){return this._lists[_.options.priority].push(_)}queued(_){return _!=null?this._lists[_].length:
this._length}shiftAll(_){return this._lists.forEach(function(f){return f.forEachShift(_)})}getFirst(_=this._lists){var f,v,E;for(f=0,v=_.length;f<v;f++)if(E=_[f],E.length>0)return E;return[]}shiftLastFrom(_){
return this.getFirst(this._lists.slice(_).reverse()).shift()}};var m=h,p;p=class extends Error{};var d=p,g,y,S,b,x;b=10,y=5,x=n,g=d,S=class{constructor(_,f,v,E,O,P,D,G){this.task=_,this.args=f,this.rejectOnDrop=
O,this.Events=P,this._states=D,this.Promise=G,this.options=x.load(v,E),this.options.priority=this._sanitizePriority(this.options.priority),this.options.id===E.id&&(this.options.id=`${this.options.id}-${this.
_randomIndex()}`),this.promise=new this.Promise((ee,re)=>{this._resolve=ee,this._reject=re}),this.retryCount=0}_sanitizePriority(_){var f;return f=~~_!==_?y:_,f<0?0:f>b-1?b-1:f}_randomIndex(){return Math.
random().toString(36).slice(2)}doDrop({error:_,message:f="This job has been dropped by Bottleneck"}={}){return this._states.remove(this.options.id)?(this.rejectOnDrop&&this._reject(_??new g(f)),this.Events.
trigger("dropped",{args:this.args,options:this.options,task:this.task,promise:this.promise}),!0):!1}_assertStatus(_){var f;if(f=this._states.jobStatus(this.options.id),!(f===_||_==="DONE"&&f===null))throw new g(
`Invalid job status ${f}, expected ${_}. Please open an issue at https://github.com/SGrondin/bottleneck/issues`)}doReceive(){return this._states.start(this.options.id),this.Events.trigger("received",{
args:this.args,options:this.options})}doQueue(_,f){return this._assertStatus("RECEIVED"),this._states.next(this.options.id),this.Events.trigger("queued",{args:this.args,options:this.options,reachedHWM:_,
blocked:f})}doRun(){return this.retryCount===0?(this._assertStatus("QUEUED"),this._states.next(this.options.id)):this._assertStatus("EXECUTING"),this.Events.trigger("scheduled",{args:this.args,options:this.
options})}async doExecute(_,f,v,E){var O,P,D;this.retryCount===0?(this._assertStatus("RUNNING"),this._states.next(this.options.id)):this._assertStatus("EXECUTING"),P={args:this.args,options:this.options,
retryCount:this.retryCount},this.Events.trigger("executing",P);try{if(D=await(_!=null?_.schedule(this.options,this.task,...this.args):this.task(...this.args)),f())return this.doDone(P),await E(this.options,
P),this._assertStatus("DONE"),this._resolve(D)}catch(G){return O=G,this._onFailure(O,P,f,v,E)}}doExpire(_,f,v){var E,O;return this._states.jobStatus(this.options.id==="RUNNING")&&this._states.next(this.
options.id),this._assertStatus("EXECUTING"),O={args:this.args,options:this.options,retryCount:this.retryCount},E=new g(`This job timed out after ${this.options.expiration} ms.`),this._onFailure(E,O,_,
f,v)}async _onFailure(_,f,v,E,O){var P,D;if(v())return P=await this.Events.trigger("failed",_,f),P!=null?(D=~~P,this.Events.trigger("retry",`Retrying ${this.options.id} after ${D} ms`,f),this.retryCount++,
E(D)):(this.doDone(f),await O(this.options,f),this._assertStatus("DONE"),this._reject(_))}doDone(_){return this._assertStatus("EXECUTING"),this._states.next(this.options.id),this.Events.trigger("done",
_)}};var T=S,R,L,I;I=n,R=d,L=class{constructor(_,f,v){this.instance=_,this.storeOptions=f,this.clientId=this.instance._randomIndex(),I.load(v,v,this),this._nextRequest=this._lastReservoirRefresh=this.
_lastReservoirIncrease=Date.now(),this._running=0,this._done=0,this._unblockTime=0,this.ready=this.Promise.resolve(),this.clients={},this._startHeartbeat()}_startHeartbeat(){var _;return this.heartbeat==
null&&(this.storeOptions.reservoirRefreshInterval!=null&&this.storeOptions.reservoirRefreshAmount!=null||this.storeOptions.reservoirIncreaseInterval!=null&&this.storeOptions.reservoirIncreaseAmount!=null)?
typeof(_=this.heartbeat=setInterval(()=>{var f,v,E,O,P;if(O=Date.now(),this.storeOptions.reservoirRefreshInterval!=null&&O>=this._lastReservoirRefresh+this.storeOptions.reservoirRefreshInterval&&(this.
_lastReservoirRefresh=O,this.storeOptions.reservoir=this.storeOptions.reservoirRefreshAmount,this.instance._drainAll(this.computeCapacity())),this.storeOptions.reservoirIncreaseInterval!=null&&O>=this.
_lastReservoirIncrease+this.storeOptions.reservoirIncreaseInterval&&({reservoirIncreaseAmount:f,reservoirIncreaseMaximum:E,reservoir:P}=this.storeOptions,this._lastReservoirIncrease=O,v=E!=null?Math.min(
f,E-P):f,v>0))return this.storeOptions.reservoir+=v,this.instance._drainAll(this.computeCapacity())},this.heartbeatInterval)).unref=="function"?_.unref():void 0:clearInterval(this.heartbeat)}async __publish__(_){
return await this.yieldLoop(),this.instance.Events.trigger("message",_.toString())}async __disconnect__(_){return await this.yieldLoop(),clearInterval(this.heartbeat),this.Promise.resolve()}yieldLoop(_=0){
return new this.Promise(function(f,v){return setTimeout(f,_)})}computePenalty(){var _;return(_=this.storeOptions.penalty)!=null?_:15*this.storeOptions.minTime||5e3}async __updateSettings__(_){return await this.
yieldLoop(),I.overwrite(_,_,this.storeOptions),this._startHeartbeat(),this.instance._drainAll(this.computeCapacity()),!0}async __running__(){return await this.yieldLoop(),this._running}async __queued__(){
return await this.yieldLoop(),this.instance.queued()}async __done__(){return await this.yieldLoop(),this._done}async __groupCheck__(_){return await this.yieldLoop(),this._nextRequest+this.timeout<_}computeCapacity(){
var _,f;return{maxConcurrent:_,reservoir:f}=this.storeOptions,_!=null&&f!=null?Math.min(_-this._running,f):_!=null?_-this._running:f??null}conditionsCheck(_){var f;return f=this.computeCapacity(),f==null||
_<=f}async __incrementReservoir__(_){var f;return await this.yieldLoop(),f=this.storeOptions.reservoir+=_,this.instance._drainAll(this.computeCapacity()),f}async __currentReservoir__(){return await this.
yieldLoop(),this.storeOptions.reservoir}isBlocked(_){return this._unblockTime>=_}check(_,f){return this.conditionsCheck(_)&&this._nextRequest-f<=0}async __check__(_){var f;return await this.yieldLoop(),
f=Date.now(),this.check(_,f)}async __register__(_,f,v){var E,O;return await this.yieldLoop(),E=Date.now(),this.conditionsCheck(f)?(this._running+=f,this.storeOptions.reservoir!=null&&(this.storeOptions.
reservoir-=f),O=Math.max(this._nextRequest-E,0),this._nextRequest=E+O+this.storeOptions.minTime,{success:!0,wait:O,reservoir:this.storeOptions.reservoir}):{success:!1}}strategyIsBlock(){return this.storeOptions.
strategy===3}async __submit__(_,f){var v,E,O;if(await this.yieldLoop(),this.storeOptions.maxConcurrent!=null&&f>this.storeOptions.maxConcurrent)throw new R(`Impossible to add a job having a weight of ${f}\
 to a limiter having a maxConcurrent setting of ${this.storeOptions.maxConcurrent}`);return E=Date.now(),O=this.storeOptions.highWater!=null&&_===this.storeOptions.highWater&&!this.check(f,E),v=this.strategyIsBlock()&&
(O||this.isBlocked(E)),v&&(this._unblockTime=E+this.computePenalty(),this._nextRequest=this._unblockTime+this.storeOptions.minTime,this.instance._dropAllQueued()),{reachedHWM:O,blocked:v,strategy:this.
storeOptions.strategy}}async __free__(_,f){return await this.yieldLoop(),this._running-=f,this._done+=f,this.instance._drainAll(this.computeCapacity()),{running:this._running}}};var q=L,C,j;C=d,j=class{constructor(_){
this.status=_,this._jobs={},this.counts=this.status.map(function(){return 0})}next(_){var f,v;if(f=this._jobs[_],v=f+1,f!=null&&v<this.status.length)return this.counts[f]--,this.counts[v]++,this._jobs[_]++;
if(f!=null)return this.counts[f]--,delete this._jobs[_]}start(_){var f;return f=0,this._jobs[_]=f,this.counts[f]++}remove(_){var f;return f=this._jobs[_],f!=null&&(this.counts[f]--,delete this._jobs[_]),
f!=null}jobStatus(_){var f;return(f=this.status[this._jobs[_]])!=null?f:null}statusJobs(_){var f,v,E,O,P;if(_!=null){if(v=this.status.indexOf(_),v<0)throw new C(`status must be one of ${this.status.join(
", ")}`);E=this._jobs,O=[];for(f in E)P=E[f],P===v&&O.push(f);return O}else return Object.keys(this._jobs)}statusCounts(){return this.counts.reduce(((_,f,v)=>(_[this.status[v]]=f,_)),{})}};var H=j,F,k;
F=o,k=class{constructor(_,f){this.schedule=this.schedule.bind(this),this.name=_,this.Promise=f,this._running=0,this._queue=new F}isEmpty(){return this._queue.length===0}async _tryToRun(){var _,f,v,E,O,
P,D;if(this._running<1&&this._queue.length>0)return this._running++,{task:D,args:_,resolve:O,reject:E}=this._queue.shift(),f=await(async function(){try{return P=await D(..._),function(){return O(P)}}catch(G){
return v=G,function(){return E(v)}}})(),this._running--,this._tryToRun(),f()}schedule(_,...f){var v,E,O;return O=E=null,v=new this.Promise(function(P,D){return O=P,E=D}),this._queue.push({task:_,args:f,
resolve:O,reject:E}),this._tryToRun(),v}};var B=k,N="2.19.5",Q={version:N},ie=Object.freeze({version:N,default:Q}),ne=()=>console.log("You must import the full version of Bottleneck in order to use th\
is feature."),Z=()=>console.log("You must import the full version of Bottleneck in order to use this feature."),de=()=>console.log("You must import the full version of Bottleneck in order to use this \
feature."),X,pe,se,me,It,Ve;Ve=n,X=l,me=ne,se=Z,It=de,pe=(function(){class ${constructor(f={}){this.deleteKey=this.deleteKey.bind(this),this.limiterOptions=f,Ve.load(this.limiterOptions,this.defaults,
this),this.Events=new X(this),this.instances={},this.Bottleneck=Os,this._startAutoCleanup(),this.sharedConnection=this.connection!=null,this.connection==null&&(this.limiterOptions.datastore==="redis"?
this.connection=new me(Object.assign({},this.limiterOptions,{Events:this.Events})):this.limiterOptions.datastore==="ioredis"&&(this.connection=new se(Object.assign({},this.limiterOptions,{Events:this.
Events}))))}key(f=""){var v;return(v=this.instances[f])!=null?v:(()=>{var E;return E=this.instances[f]=new this.Bottleneck(Object.assign(this.limiterOptions,{id:`${this.id}-${f}`,timeout:this.timeout,
connection:this.connection})),this.Events.trigger("created",E,f),E})()}async deleteKey(f=""){var v,E;return E=this.instances[f],this.connection&&(v=await this.connection.__runCommand__(["del",...It.allKeys(
`${this.id}-${f}`)])),E!=null&&(delete this.instances[f],await E.disconnect()),E!=null||v>0}limiters(){var f,v,E,O;v=this.instances,E=[];for(f in v)O=v[f],E.push({key:f,limiter:O});return E}keys(){return Object.
keys(this.instances)}async clusterKeys(){var f,v,E,O,P,D,G,ee,re;if(this.connection==null)return this.Promise.resolve(this.keys());for(D=[],f=null,re=`b_${this.id}-`.length,v=9;f!==0;)for([ee,E]=await this.
connection.__runCommand__(["scan",f??0,"match",`b_${this.id}-*_settings`,"count",1e4]),f=~~ee,O=0,G=E.length;O<G;O++)P=E[O],D.push(P.slice(re,-v));return D}_startAutoCleanup(){var f;return clearInterval(
this.interval),typeof(f=this.interval=setInterval(async()=>{var v,E,O,P,D,G;D=Date.now(),O=this.instances,P=[];for(E in O){G=O[E];try{await G._store.__groupCheck__(D)?P.push(this.deleteKey(E)):P.push(
void 0)}catch(ee){v=ee,P.push(G.Events.trigger("error",v))}}return P},this.timeout/2)).unref=="function"?f.unref():void 0}updateSettings(f={}){if(Ve.overwrite(f,this.defaults,this),Ve.overwrite(f,f,this.
limiterOptions),f.timeout!=null)return this._startAutoCleanup()}disconnect(f=!0){var v;if(!this.sharedConnection)return(v=this.connection)!=null?v.disconnect(f):void 0}}return $.prototype.defaults={timeout:1e3*
60*5,connection:null,Promise,id:"group-key"},$}).call(e);var Vr=pe,gs,ys,_s;_s=n,ys=l,gs=(function(){class ${constructor(f={}){this.options=f,_s.load(this.options,this.defaults,this),this.Events=new ys(
this),this._arr=[],this._resetPromise(),this._lastFlush=Date.now()}_resetPromise(){return this._promise=new this.Promise((f,v)=>this._resolve=f)}_flush(){return clearTimeout(this._timeout),this._lastFlush=
Date.now(),this._resolve(),this.Events.trigger("batch",this._arr),this._arr=[],this._resetPromise()}add(f){var v;return this._arr.push(f),v=this._promise,this._arr.length===this.maxSize?this._flush():
this.maxTime!=null&&this._arr.length===1&&(this._timeout=setTimeout(()=>this._flush(),this.maxTime)),v}}return $.prototype.defaults={maxTime:null,maxSize:null,Promise},$}).call(e);var Sd=gs,Ed=()=>console.
log("You must import the full version of Bottleneck in order to use this feature."),xd=t(ie),bs,vs,Yr,Jr,ws,Qr,Ss,Es,xs,Xr,ge,ks=[].splice;Qr=10,vs=5,ge=n,Ss=m,Jr=T,ws=q,Es=Ed,Yr=l,xs=H,Xr=B,bs=(function(){
class ${constructor(f={},...v){var E,O;this._addToQueue=this._addToQueue.bind(this),this._validateOptions(f,v),ge.load(f,this.instanceDefaults,this),this._queues=new Ss(Qr),this._scheduled={},this._states=
new xs(["RECEIVED","QUEUED","RUNNING","EXECUTING"].concat(this.trackDoneStatus?["DONE"]:[])),this._limiter=null,this.Events=new Yr(this),this._submitLock=new Xr("submit",this.Promise),this._registerLock=
new Xr("register",this.Promise),O=ge.load(f,this.storeDefaults,{}),this._store=(function(){if(this.datastore==="redis"||this.datastore==="ioredis"||this.connection!=null)return E=ge.load(f,this.redisStoreDefaults,
{}),new Es(this,O,E);if(this.datastore==="local")return E=ge.load(f,this.localStoreDefaults,{}),new ws(this,O,E);throw new $.prototype.BottleneckError(`Invalid datastore type: ${this.datastore}`)}).call(
this),this._queues.on("leftzero",()=>{var P;return(P=this._store.heartbeat)!=null&&typeof P.ref=="function"?P.ref():void 0}),this._queues.on("zero",()=>{var P;return(P=this._store.heartbeat)!=null&&typeof P.
unref=="function"?P.unref():void 0})}_validateOptions(f,v){if(!(f!=null&&typeof f=="object"&&v.length===0))throw new $.prototype.BottleneckError("Bottleneck v2 takes a single object argument. Refer to\
 https://github.com/SGrondin/bottleneck#upgrading-to-v2 if you're upgrading from Bottleneck v1.")}ready(){return this._store.ready}clients(){return this._store.clients}channel(){return`b_${this.id}`}channel_client(){
return`b_${this.id}_${this._store.clientId}`}publish(f){return this._store.__publish__(f)}disconnect(f=!0){return this._store.__disconnect__(f)}chain(f){return this._limiter=f,this}queued(f){return this.
_queues.queued(f)}clusterQueued(){return this._store.__queued__()}empty(){return this.queued()===0&&this._submitLock.isEmpty()}running(){return this._store.__running__()}done(){return this._store.__done__()}jobStatus(f){
return this._states.jobStatus(f)}jobs(f){return this._states.statusJobs(f)}counts(){return this._states.statusCounts()}_randomIndex(){return Math.random().toString(36).slice(2)}check(f=1){return this.
_store.__check__(f)}_clearGlobalState(f){return this._scheduled[f]!=null?(clearTimeout(this._scheduled[f].expiration),delete this._scheduled[f],!0):!1}async _free(f,v,E,O){var P,D;try{if({running:D}=await this.
_store.__free__(f,E.weight),this.Events.trigger("debug",`Freed ${E.id}`,O),D===0&&this.empty())return this.Events.trigger("idle")}catch(G){return P=G,this.Events.trigger("error",P)}}_run(f,v,E){var O,
P,D;return v.doRun(),O=this._clearGlobalState.bind(this,f),D=this._run.bind(this,f,v),P=this._free.bind(this,f,v),this._scheduled[f]={timeout:setTimeout(()=>v.doExecute(this._limiter,O,D,P),E),expiration:v.
options.expiration!=null?setTimeout(function(){return v.doExpire(O,D,P)},E+v.options.expiration):void 0,job:v}}_drainOne(f){return this._registerLock.schedule(()=>{var v,E,O,P,D;return this.queued()===
0?this.Promise.resolve(null):(D=this._queues.getFirst(),{options:P,args:v}=O=D.first(),f!=null&&P.weight>f?this.Promise.resolve(null):(this.Events.trigger("debug",`Draining ${P.id}`,{args:v,options:P}),
E=this._randomIndex(),this._store.__register__(E,P.weight,P.expiration).then(({success:G,wait:ee,reservoir:re})=>{var ft;return this.Events.trigger("debug",`Drained ${P.id}`,{success:G,args:v,options:P}),
G?(D.shift(),ft=this.empty(),ft&&this.Events.trigger("empty"),re===0&&this.Events.trigger("depleted",ft),this._run(E,O,ee),this.Promise.resolve(P.weight)):this.Promise.resolve(null)})))})}_drainAll(f,v=0){
return this._drainOne(f).then(E=>{var O;return E!=null?(O=f!=null?f-E:f,this._drainAll(O,v+E)):this.Promise.resolve(v)}).catch(E=>this.Events.trigger("error",E))}_dropAllQueued(f){return this._queues.
shiftAll(function(v){return v.doDrop({message:f})})}stop(f={}){var v,E;return f=ge.load(f,this.stopDefaults),E=O=>{var P;return P=()=>{var D;return D=this._states.counts,D[0]+D[1]+D[2]+D[3]===O},new this.
Promise((D,G)=>P()?D():this.on("done",()=>{if(P())return this.removeAllListeners("done"),D()}))},v=f.dropWaitingJobs?(this._run=function(O,P){return P.doDrop({message:f.dropErrorMessage})},this._drainOne=
()=>this.Promise.resolve(null),this._registerLock.schedule(()=>this._submitLock.schedule(()=>{var O,P,D;P=this._scheduled;for(O in P)D=P[O],this.jobStatus(D.job.options.id)==="RUNNING"&&(clearTimeout(
D.timeout),clearTimeout(D.expiration),D.job.doDrop({message:f.dropErrorMessage}));return this._dropAllQueued(f.dropErrorMessage),E(0)}))):this.schedule({priority:Qr-1,weight:0},()=>E(1)),this._receive=
function(O){return O._reject(new $.prototype.BottleneckError(f.enqueueErrorMessage))},this.stop=()=>this.Promise.reject(new $.prototype.BottleneckError("stop() has already been called")),v}async _addToQueue(f){
var v,E,O,P,D,G,ee;({args:v,options:P}=f);try{({reachedHWM:D,blocked:E,strategy:ee}=await this._store.__submit__(this.queued(),P.weight))}catch(re){return O=re,this.Events.trigger("debug",`Could not q\
ueue ${P.id}`,{args:v,options:P,error:O}),f.doDrop({error:O}),!1}return E?(f.doDrop(),!0):D&&(G=ee===$.prototype.strategy.LEAK?this._queues.shiftLastFrom(P.priority):ee===$.prototype.strategy.OVERFLOW_PRIORITY?
this._queues.shiftLastFrom(P.priority+1):ee===$.prototype.strategy.OVERFLOW?f:void 0,G?.doDrop(),G==null||ee===$.prototype.strategy.OVERFLOW)?(G==null&&f.doDrop(),D):(f.doQueue(D,E),this._queues.push(
f),await this._drainAll(),D)}_receive(f){return this._states.jobStatus(f.options.id)!=null?(f._reject(new $.prototype.BottleneckError(`A job with the same id already exists (id=${f.options.id})`)),!1):
(f.doReceive(),this._submitLock.schedule(this._addToQueue,f))}submit(...f){var v,E,O,P,D,G,ee;return typeof f[0]=="function"?(D=f,[E,...f]=D,[v]=ks.call(f,-1),P=ge.load({},this.jobDefaults)):(G=f,[P,E,
...f]=G,[v]=ks.call(f,-1),P=ge.load(P,this.jobDefaults)),ee=(...re)=>new this.Promise(function(ft,Od){return E(...re,function(...Ts){return(Ts[0]!=null?Od:ft)(Ts)})}),O=new Jr(ee,f,P,this.jobDefaults,
this.rejectOnDrop,this.Events,this._states,this.Promise),O.promise.then(function(re){return typeof v=="function"?v(...re):void 0}).catch(function(re){return Array.isArray(re)?typeof v=="function"?v(...re):
void 0:typeof v=="function"?v(re):void 0}),this._receive(O)}schedule(...f){var v,E,O;return typeof f[0]=="function"?([O,...f]=f,E={}):[E,O,...f]=f,v=new Jr(O,f,E,this.jobDefaults,this.rejectOnDrop,this.
Events,this._states,this.Promise),this._receive(v),v.promise}wrap(f){var v,E;return v=this.schedule.bind(this),E=function(...O){return v(f.bind(this),...O)},E.withOptions=function(O,...P){return v(O,f,
...P)},E}async updateSettings(f={}){return await this._store.__updateSettings__(ge.overwrite(f,this.storeDefaults)),ge.overwrite(f,this.instanceDefaults,this),this}currentReservoir(){return this._store.
__currentReservoir__()}incrementReservoir(f=0){return this._store.__incrementReservoir__(f)}}return $.default=$,$.Events=Yr,$.version=$.prototype.version=xd.version,$.strategy=$.prototype.strategy={LEAK:1,
OVERFLOW:2,OVERFLOW_PRIORITY:4,BLOCK:3},$.BottleneckError=$.prototype.BottleneckError=d,$.Group=$.prototype.Group=Vr,$.RedisConnection=$.prototype.RedisConnection=ne,$.IORedisConnection=$.prototype.IORedisConnection=
Z,$.Batcher=$.prototype.Batcher=Sd,$.prototype.jobDefaults={priority:vs,weight:1,expiration:null,id:"<no-id>"},$.prototype.storeDefaults={maxConcurrent:null,minTime:0,highWater:null,strategy:$.prototype.
strategy.LEAK,penalty:null,reservoir:null,reservoirRefreshInterval:null,reservoirRefreshAmount:null,reservoirIncreaseInterval:null,reservoirIncreaseAmount:null,reservoirIncreaseMaximum:null},$.prototype.
localStoreDefaults={Promise,timeout:null,heartbeatInterval:250},$.prototype.redisStoreDefaults={Promise,timeout:null,heartbeatInterval:5e3,clientTimeout:1e4,Redis:null,clientOptions:{},clusterNodes:null,
clearDatastore:!1,connection:null},$.prototype.instanceDefaults={datastore:"local",connection:null,id:"<no-id>",rejectOnDrop:!0,trackDoneStatus:!1,Promise},$.prototype.stopDefaults={enqueueErrorMessage:"\
This limiter has been stopped and cannot accept new jobs.",dropWaitingJobs:!0,dropErrorMessage:"This limiter has been stopped."},$}).call(e);var Os=bs,kd=Os;return kd}))});var Oe=A(Qn=>{"use strict";Qn.load=function(e,t,r={}){var i,n,s;for(i in t)s=t[i],r[i]=(n=e[i])!=null?n:s;return r};Qn.overwrite=function(e,t,r={}){var i,n;for(i in e)n=e[i],t[i]!==void 0&&(r[i]=n);return r}});var Xn=A((AO,vh)=>{"use strict";var bh;bh=class{constructor(t,r){this.incr=t,this.decr=r,this._first=null,this._last=null,this.length=0}push(t){var r;this.length++,typeof this.incr=="function"&&this.incr(),
r={value:t,prev:this._last,next:null},this._last!=null?(this._last.next=r,this._last=r):this._first=this._last=r}shift(){var t;if(this._first!=null)return this.length--,typeof this.decr=="function"&&this.
decr(),t=this._first.value,(this._first=this._first.next)!=null?this._first.prev=null:this._last=null,t}first(){if(this._first!=null)return this._first.value}getArray(){var t,r,i;for(t=this._first,i=[];t!=
null;)i.push((r=t,t=t.next,r.value));return i}forEachShift(t){var r;for(r=this.shift();r!=null;)t(r),r=this.shift()}debug(){var t,r,i,n,s;for(t=this._first,s=[];t!=null;)s.push((r=t,t=t.next,{value:r.
value,prev:(i=r.prev)!=null?i.value:void 0,next:(n=r.next)!=null?n.value:void 0}));return s}};vh.exports=bh});var Ke=A((PO,xh)=>{"use strict";function wh(e,t,r,i,n,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(i,n)}function Sh(e){return function(){var t=this,r=arguments;
return new Promise(function(i,n){var s=e.apply(t,r);function o(l){wh(s,i,n,o,a,"next",l)}function a(l){wh(s,i,n,o,a,"throw",l)}o(void 0)})}}var Eh;Eh=class{constructor(t){if(this.instance=t,this._events=
{},this.instance.on!=null||this.instance.once!=null||this.instance.removeAllListeners!=null)throw new Error("An Emitter already exists for this object");this.instance.on=(r,i)=>this._addListener(r,"ma\
ny",i),this.instance.once=(r,i)=>this._addListener(r,"once",i),this.instance.removeAllListeners=(r=null)=>r!=null?delete this._events[r]:this._events={}}_addListener(t,r,i){var n;return(n=this._events)[t]==
null&&(n[t]=[]),this._events[t].push({cb:i,status:r}),this.instance}listenerCount(t){return this._events[t]!=null?this._events[t].length:0}trigger(t,...r){var i=this;return Sh(function*(){var n,s;try{
return t!=="debug"&&i.trigger("debug",`Event triggered: ${t}`,r),i._events[t]==null?void 0:(i._events[t]=i._events[t].filter(function(o){return o.status!=="none"}),s=i._events[t].map((function(){var o=Sh(
function*(a){var l,c;if(a.status!=="none"){a.status==="once"&&(a.status="none");try{return c=typeof a.cb=="function"?a.cb(...r):void 0,typeof c?.then=="function"?yield c:c}catch(u){return l=u,i.trigger(
"error",l),null}}});return function(a){return o.apply(this,arguments)}})()),(yield Promise.all(s)).find(function(o){return o!=null}))}catch(o){return n=o,i.trigger("error",n),null}})()}};xh.exports=Eh});var Rh=A((IO,Ah)=>{"use strict";var kh,Oh,Th;kh=Xn();Oh=Ke();Th=class{constructor(t){var r;this.Events=new Oh(this),this._length=0,this._lists=function(){var i,n,s;for(s=[],r=i=1,n=t;1<=n?i<=n:i>=n;r=
1<=n?++i:--i)s.push(new kh(()=>this.incr(),()=>this.decr()));return s}.call(this)}incr(){if(this._length++===0)return this.Events.trigger("leftzero")}decr(){if(--this._length===0)return this.Events.trigger(
"zero")}push(t){return this._lists[t.options.priority].push(t)}queued(t){return t!=null?this._lists[t].length:this._length}shiftAll(t){return this._lists.forEach(function(r){return r.forEachShift(t)})}getFirst(t=this.
_lists){var r,i,n;for(r=0,i=t.length;r<i;r++)if(n=t[r],n.length>0)return n;return[]}shiftLastFrom(t){return this.getFirst(this._lists.slice(t).reverse()).shift()}};Ah.exports=Th});var lt=A((jO,Lh)=>{"use strict";var Ph;Ph=class extends Error{};Lh.exports=Ph});var Nh=A((DO,$h)=>{"use strict";function Ih(e,t,r,i,n,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(i,n)}function Ch(e){return function(){var t=this,r=arguments;
return new Promise(function(i,n){var s=e.apply(t,r);function o(l){Ih(s,i,n,o,a,"next",l)}function a(l){Ih(s,i,n,o,a,"throw",l)}o(void 0)})}}var Ir,jh,qh,Zn,Dh;Zn=10;jh=5;Dh=Oe();Ir=lt();qh=class{constructor(t,r,i,n,s,o,a,l){
this.task=t,this.args=r,this.rejectOnDrop=s,this.Events=o,this._states=a,this.Promise=l,this.options=Dh.load(i,n),this.options.priority=this._sanitizePriority(this.options.priority),this.options.id===
n.id&&(this.options.id=`${this.options.id}-${this._randomIndex()}`),this.promise=new this.Promise((c,u)=>{this._resolve=c,this._reject=u}),this.retryCount=0}_sanitizePriority(t){var r;return r=~~t!==t?
jh:t,r<0?0:r>Zn-1?Zn-1:r}_randomIndex(){return Math.random().toString(36).slice(2)}doDrop({error:t,message:r="This job has been dropped by Bottleneck"}={}){return this._states.remove(this.options.id)?
(this.rejectOnDrop&&this._reject(t??new Ir(r)),this.Events.trigger("dropped",{args:this.args,options:this.options,task:this.task,promise:this.promise}),!0):!1}_assertStatus(t){var r;if(r=this._states.
jobStatus(this.options.id),!(r===t||t==="DONE"&&r===null))throw new Ir(`Invalid job status ${r}, expected ${t}. Please open an issue at https://github.com/SGrondin/bottleneck/issues`)}doReceive(){return this.
_states.start(this.options.id),this.Events.trigger("received",{args:this.args,options:this.options})}doQueue(t,r){return this._assertStatus("RECEIVED"),this._states.next(this.options.id),this.Events.trigger(
"queued",{args:this.args,options:this.options,reachedHWM:t,blocked:r})}doRun(){return this.retryCount===0?(this._assertStatus("QUEUED"),this._states.next(this.options.id)):this._assertStatus("EXECUTIN\
G"),this.Events.trigger("scheduled",{args:this.args,options:this.options})}doExecute(t,r,i,n){var s=this;return Ch(function*(){var o,a,l;s.retryCount===0?(s._assertStatus("RUNNING"),s._states.next(s.options.
id)):s._assertStatus("EXECUTING"),a={args:s.args,options:s.options,retryCount:s.retryCount},s.Events.trigger("executing",a);try{if(l=yield t!=null?t.schedule(s.options,s.task,...s.args):s.task(...s.args),
r())return s.doDone(a),yield n(s.options,a),s._assertStatus("DONE"),s._resolve(l)}catch(c){return o=c,s._onFailure(o,a,r,i,n)}})()}doExpire(t,r,i){var n,s;return this._states.jobStatus(this.options.id===
"RUNNING")&&this._states.next(this.options.id),this._assertStatus("EXECUTING"),s={args:this.args,options:this.options,retryCount:this.retryCount},n=new Ir(`This job timed out after ${this.options.expiration}\
 ms.`),this._onFailure(n,s,t,r,i)}_onFailure(t,r,i,n,s){var o=this;return Ch(function*(){var a,l;if(i())return a=yield o.Events.trigger("failed",t,r),a!=null?(l=~~a,o.Events.trigger("retry",`Retrying ${o.
options.id} after ${l} ms`,r),o.retryCount++,n(l)):(o.doDone(r),yield s(o.options,r),o._assertStatus("DONE"),o._reject(t))})()}doDone(t){return this._assertStatus("EXECUTING"),this._states.next(this.options.
id),this.Events.trigger("done",t)}};$h.exports=qh});var Wh=A((NO,zh)=>{"use strict";function Bh(e,t,r,i,n,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(i,n)}function oe(e){return function(){var t=this,r=arguments;
return new Promise(function(i,n){var s=e.apply(t,r);function o(l){Bh(s,i,n,o,a,"next",l)}function a(l){Bh(s,i,n,o,a,"throw",l)}o(void 0)})}}var Mh,Fh,es;es=Oe();Mh=lt();Fh=class{constructor(t,r,i){this.
instance=t,this.storeOptions=r,this.clientId=this.instance._randomIndex(),es.load(i,i,this),this._nextRequest=this._lastReservoirRefresh=this._lastReservoirIncrease=Date.now(),this._running=0,this._done=
0,this._unblockTime=0,this.ready=this.Promise.resolve(),this.clients={},this._startHeartbeat()}_startHeartbeat(){var t;return this.heartbeat==null&&(this.storeOptions.reservoirRefreshInterval!=null&&this.
storeOptions.reservoirRefreshAmount!=null||this.storeOptions.reservoirIncreaseInterval!=null&&this.storeOptions.reservoirIncreaseAmount!=null)?typeof(t=this.heartbeat=setInterval(()=>{var r,i,n,s,o;if(s=
Date.now(),this.storeOptions.reservoirRefreshInterval!=null&&s>=this._lastReservoirRefresh+this.storeOptions.reservoirRefreshInterval&&(this._lastReservoirRefresh=s,this.storeOptions.reservoir=this.storeOptions.
reservoirRefreshAmount,this.instance._drainAll(this.computeCapacity())),this.storeOptions.reservoirIncreaseInterval!=null&&s>=this._lastReservoirIncrease+this.storeOptions.reservoirIncreaseInterval){var a=this.
storeOptions;if(r=a.reservoirIncreaseAmount,n=a.reservoirIncreaseMaximum,o=a.reservoir,this._lastReservoirIncrease=s,i=n!=null?Math.min(r,n-o):r,i>0)return this.storeOptions.reservoir+=i,this.instance.
_drainAll(this.computeCapacity())}},this.heartbeatInterval)).unref=="function"?t.unref():void 0:clearInterval(this.heartbeat)}__publish__(t){var r=this;return oe(function*(){return yield r.yieldLoop(),
r.instance.Events.trigger("message",t.toString())})()}__disconnect__(t){var r=this;return oe(function*(){return yield r.yieldLoop(),clearInterval(r.heartbeat),r.Promise.resolve()})()}yieldLoop(t=0){return new this.
Promise(function(r,i){return setTimeout(r,t)})}computePenalty(){var t;return(t=this.storeOptions.penalty)!=null?t:15*this.storeOptions.minTime||5e3}__updateSettings__(t){var r=this;return oe(function*(){
return yield r.yieldLoop(),es.overwrite(t,t,r.storeOptions),r._startHeartbeat(),r.instance._drainAll(r.computeCapacity()),!0})()}__running__(){var t=this;return oe(function*(){return yield t.yieldLoop(),
t._running})()}__queued__(){var t=this;return oe(function*(){return yield t.yieldLoop(),t.instance.queued()})()}__done__(){var t=this;return oe(function*(){return yield t.yieldLoop(),t._done})()}__groupCheck__(t){
var r=this;return oe(function*(){return yield r.yieldLoop(),r._nextRequest+r.timeout<t})()}computeCapacity(){var t,r,i=this.storeOptions;return t=i.maxConcurrent,r=i.reservoir,t!=null&&r!=null?Math.min(
t-this._running,r):t!=null?t-this._running:r??null}conditionsCheck(t){var r;return r=this.computeCapacity(),r==null||t<=r}__incrementReservoir__(t){var r=this;return oe(function*(){var i;return yield r.
yieldLoop(),i=r.storeOptions.reservoir+=t,r.instance._drainAll(r.computeCapacity()),i})()}__currentReservoir__(){var t=this;return oe(function*(){return yield t.yieldLoop(),t.storeOptions.reservoir})()}isBlocked(t){
return this._unblockTime>=t}check(t,r){return this.conditionsCheck(t)&&this._nextRequest-r<=0}__check__(t){var r=this;return oe(function*(){var i;return yield r.yieldLoop(),i=Date.now(),r.check(t,i)})()}__register__(t,r,i){
var n=this;return oe(function*(){var s,o;return yield n.yieldLoop(),s=Date.now(),n.conditionsCheck(r)?(n._running+=r,n.storeOptions.reservoir!=null&&(n.storeOptions.reservoir-=r),o=Math.max(n._nextRequest-
s,0),n._nextRequest=s+o+n.storeOptions.minTime,{success:!0,wait:o,reservoir:n.storeOptions.reservoir}):{success:!1}})()}strategyIsBlock(){return this.storeOptions.strategy===3}__submit__(t,r){var i=this;
return oe(function*(){var n,s,o;if(yield i.yieldLoop(),i.storeOptions.maxConcurrent!=null&&r>i.storeOptions.maxConcurrent)throw new Mh(`Impossible to add a job having a weight of ${r} to a limiter hav\
ing a maxConcurrent setting of ${i.storeOptions.maxConcurrent}`);return s=Date.now(),o=i.storeOptions.highWater!=null&&t===i.storeOptions.highWater&&!i.check(r,s),n=i.strategyIsBlock()&&(o||i.isBlocked(
s)),n&&(i._unblockTime=s+i.computePenalty(),i._nextRequest=i._unblockTime+i.storeOptions.minTime,i.instance._dropAllQueued()),{reachedHWM:o,blocked:n,strategy:i.storeOptions.strategy}})()}__free__(t,r){
var i=this;return oe(function*(){return yield i.yieldLoop(),i._running-=r,i._done+=r,i.instance._drainAll(i.computeCapacity()),{running:i._running}})()}};zh.exports=Fh});var Hh=A((BO,sE)=>{sE.exports={"blacklist_client.lua":`local blacklist = ARGV[num_static_argv + 1]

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
`}});var qr=A(J=>{"use strict";var Cr,Y,jr;Y=Hh();Cr={refs:Y["refs.lua"],validate_keys:Y["validate_keys.lua"],validate_client:Y["validate_client.lua"],refresh_expiration:Y["refresh_expiration.lua"],process_tick:Y["\
process_tick.lua"],conditions_check:Y["conditions_check.lua"],get_time:Y["get_time.lua"]};J.allKeys=function(e){return[`b_${e}_settings`,`b_${e}_job_weights`,`b_${e}_job_expirations`,`b_${e}_job_clien\
ts`,`b_${e}_client_running`,`b_${e}_client_num_queued`,`b_${e}_client_last_registered`,`b_${e}_client_last_seen`]};jr={init:{keys:J.allKeys,headers:["process_tick"],refresh_expiration:!0,code:Y["init.\
lua"]},group_check:{keys:J.allKeys,headers:[],refresh_expiration:!1,code:Y["group_check.lua"]},register_client:{keys:J.allKeys,headers:["validate_keys"],refresh_expiration:!1,code:Y["register_client.l\
ua"]},blacklist_client:{keys:J.allKeys,headers:["validate_keys","validate_client"],refresh_expiration:!1,code:Y["blacklist_client.lua"]},heartbeat:{keys:J.allKeys,headers:["validate_keys","validate_cl\
ient","process_tick"],refresh_expiration:!1,code:Y["heartbeat.lua"]},update_settings:{keys:J.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,code:Y["update_set\
tings.lua"]},running:{keys:J.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!1,code:Y["running.lua"]},queued:{keys:J.allKeys,headers:["validate_keys","validate_c\
lient"],refresh_expiration:!1,code:Y["queued.lua"]},done:{keys:J.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!1,code:Y["done.lua"]},check:{keys:J.allKeys,headers:[
"validate_keys","validate_client","process_tick","conditions_check"],refresh_expiration:!1,code:Y["check.lua"]},submit:{keys:J.allKeys,headers:["validate_keys","validate_client","process_tick","condit\
ions_check"],refresh_expiration:!0,code:Y["submit.lua"]},register:{keys:J.allKeys,headers:["validate_keys","validate_client","process_tick","conditions_check"],refresh_expiration:!0,code:Y["register.l\
ua"]},free:{keys:J.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,code:Y["free.lua"]},current_reservoir:{keys:J.allKeys,headers:["validate_keys","validate_cli\
ent","process_tick"],refresh_expiration:!1,code:Y["current_reservoir.lua"]},increment_reservoir:{keys:J.allKeys,headers:["validate_keys","validate_client","process_tick"],refresh_expiration:!0,code:Y["\
increment_reservoir.lua"]}};J.names=Object.keys(jr);J.keys=function(e,t){return jr[e].keys(t)};J.payload=function(e){var t;return t=jr[e],Array.prototype.concat(Cr.refs,t.headers.map(function(r){return Cr[r]}),
t.refresh_expiration?Cr.refresh_expiration:"",t.code).join(`
`)}});var Dr=A((exports,module)=>{"use strict";function asyncGeneratorStep(e,t,r,i,n,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(i,n)}function _asyncToGenerator(e){
return function(){var t=this,r=arguments;return new Promise(function(i,n){var s=e.apply(t,r);function o(l){asyncGeneratorStep(s,i,n,o,a,"next",l)}function a(l){asyncGeneratorStep(s,i,n,o,a,"throw",l)}
o(void 0)})}}var Events,RedisConnection,Scripts,parser;parser=Oe();Events=Ke();Scripts=qr();RedisConnection=function(){class RedisConnection{constructor(options={}){parser.load(options,this.defaults,this),
this.Redis==null&&(this.Redis=eval("require")("redis")),this.Events==null&&(this.Events=new Events(this)),this.terminated=!1,this.client==null&&(this.client=this.Redis.createClient(this.clientOptions)),
this.subscriber=this.client.duplicate(),this.limiters={},this.shas={},this.ready=this.Promise.all([this._setup(this.client,!1),this._setup(this.subscriber,!0)]).then(()=>this._loadScripts()).then(()=>({
client:this.client,subscriber:this.subscriber}))}_setup(e,t){return e.setMaxListeners(0),new this.Promise((r,i)=>(e.on("error",n=>this.Events.trigger("error",n)),t&&e.on("message",(n,s)=>{var o;return(o=
this.limiters[n])!=null?o._store.onMessage(n,s):void 0}),e.ready?r():e.once("ready",r)))}_loadScript(e){return new this.Promise((t,r)=>{var i;return i=Scripts.payload(e),this.client.multi([["script","\
load",i]]).exec((n,s)=>n!=null?r(n):(this.shas[e]=s[0],t(s[0])))})}_loadScripts(){return this.Promise.all(Scripts.names.map(e=>this._loadScript(e)))}__runCommand__(e){var t=this;return _asyncToGenerator(
function*(){return yield t.ready,new t.Promise((r,i)=>t.client.multi([e]).exec_atomic(function(n,s){return n!=null?i(n):r(s[0])}))})()}__addLimiter__(e){return this.Promise.all([e.channel(),e.channel_client()].
map(t=>new this.Promise((r,i)=>{var n;return n=s=>{if(s===t)return this.subscriber.removeListener("subscribe",n),this.limiters[t]=e,r()},this.subscriber.on("subscribe",n),this.subscriber.subscribe(t)})))}__removeLimiter__(e){
var t=this;return this.Promise.all([e.channel(),e.channel_client()].map((function(){var r=_asyncToGenerator(function*(i){return t.terminated||(yield new t.Promise((n,s)=>t.subscriber.unsubscribe(i,function(o,a){
if(o!=null)return s(o);if(a===i)return n()}))),delete t.limiters[i]});return function(i){return r.apply(this,arguments)}})()))}__scriptArgs__(e,t,r,i){var n;return n=Scripts.keys(e,t),[this.shas[e],n.
length].concat(n,r,i)}__scriptFn__(e){return this.client.evalsha.bind(this.client)}disconnect(e=!0){var t,r,i,n;for(n=Object.keys(this.limiters),t=0,i=n.length;t<i;t++)r=n[t],clearInterval(this.limiters[r].
_store.heartbeat);return this.limiters={},this.terminated=!0,this.client.end(e),this.subscriber.end(e),this.Promise.resolve()}}return RedisConnection.prototype.datastore="redis",RedisConnection.prototype.
defaults={Redis:null,clientOptions:{},client:null,Promise,Events:null},RedisConnection}.call(void 0);module.exports=RedisConnection});var $r=A((exports,module)=>{"use strict";function _slicedToArray(e,t){return _arrayWithHoles(e)||_iterableToArrayLimit(e,t)||_nonIterableRest()}function _nonIterableRest(){throw new TypeError("Invalid\
 attempt to destructure non-iterable instance")}function _iterableToArrayLimit(e,t){var r=[],i=!0,n=!1,s=void 0;try{for(var o=e[Symbol.iterator](),a;!(i=(a=o.next()).done)&&(r.push(a.value),!(t&&r.length===
t));i=!0);}catch(l){n=!0,s=l}finally{try{!i&&o.return!=null&&o.return()}finally{if(n)throw s}}return r}function _arrayWithHoles(e){if(Array.isArray(e))return e}function asyncGeneratorStep(e,t,r,i,n,s,o){
try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(i,n)}function _asyncToGenerator(e){return function(){var t=this,r=arguments;return new Promise(function(i,n){var s=e.
apply(t,r);function o(l){asyncGeneratorStep(s,i,n,o,a,"next",l)}function a(l){asyncGeneratorStep(s,i,n,o,a,"throw",l)}o(void 0)})}}var Events,IORedisConnection,Scripts,parser;parser=Oe();Events=Ke();Scripts=
qr();IORedisConnection=function(){class IORedisConnection{constructor(options={}){parser.load(options,this.defaults,this),this.Redis==null&&(this.Redis=eval("require")("ioredis")),this.Events==null&&(this.
Events=new Events(this)),this.terminated=!1,this.clusterNodes!=null?(this.client=new this.Redis.Cluster(this.clusterNodes,this.clientOptions),this.subscriber=new this.Redis.Cluster(this.clusterNodes,this.
clientOptions)):this.client!=null&&this.client.duplicate==null?this.subscriber=new this.Redis.Cluster(this.client.startupNodes,this.client.options):(this.client==null&&(this.client=new this.Redis(this.
clientOptions)),this.subscriber=this.client.duplicate()),this.limiters={},this.ready=this.Promise.all([this._setup(this.client,!1),this._setup(this.subscriber,!0)]).then(()=>(this._loadScripts(),{client:this.
client,subscriber:this.subscriber}))}_setup(e,t){return e.setMaxListeners(0),new this.Promise((r,i)=>(e.on("error",n=>this.Events.trigger("error",n)),t&&e.on("message",(n,s)=>{var o;return(o=this.limiters[n])!=
null?o._store.onMessage(n,s):void 0}),e.status==="ready"?r():e.once("ready",r)))}_loadScripts(){return Scripts.names.forEach(e=>this.client.defineCommand(e,{lua:Scripts.payload(e)}))}__runCommand__(e){
var t=this;return _asyncToGenerator(function*(){var r,i;yield t.ready;var n=yield t.client.pipeline([e]).exec(),s=_slicedToArray(n,1),o=_slicedToArray(s[0],2);return r=o[0],i=o[1],i})()}__addLimiter__(e){
return this.Promise.all([e.channel(),e.channel_client()].map(t=>new this.Promise((r,i)=>this.subscriber.subscribe(t,()=>(this.limiters[t]=e,r())))))}__removeLimiter__(e){var t=this;return[e.channel(),
e.channel_client()].forEach((function(){var r=_asyncToGenerator(function*(i){return t.terminated||(yield t.subscriber.unsubscribe(i)),delete t.limiters[i]});return function(i){return r.apply(this,arguments)}})())}__scriptArgs__(e,t,r,i){
var n;return n=Scripts.keys(e,t),[n.length].concat(n,r,i)}__scriptFn__(e){return this.client[e].bind(this.client)}disconnect(e=!0){var t,r,i,n;for(n=Object.keys(this.limiters),t=0,i=n.length;t<i;t++)r=
n[t],clearInterval(this.limiters[r]._store.heartbeat);return this.limiters={},this.terminated=!0,e?this.Promise.all([this.client.quit(),this.subscriber.quit()]):(this.client.disconnect(),this.subscriber.
disconnect(),this.Promise.resolve())}}return IORedisConnection.prototype.datastore="ioredis",IORedisConnection.prototype.defaults={Redis:null,clientOptions:{},clusterNodes:null,client:null,Promise,Events:null},
IORedisConnection}.call(void 0);module.exports=IORedisConnection});var Qh=A((zO,Jh)=>{"use strict";function Nr(e,t){return lE(e)||aE(e,t)||oE()}function oE(){throw new TypeError("Invalid attempt to destructure non-iterable instance")}function aE(e,t){var r=[],i=!0,n=!1,
s=void 0;try{for(var o=e[Symbol.iterator](),a;!(i=(a=o.next()).done)&&(r.push(a.value),!(t&&r.length===t));i=!0);}catch(l){n=!0,s=l}finally{try{!i&&o.return!=null&&o.return()}finally{if(n)throw s}}return r}
function lE(e){if(Array.isArray(e))return e}function Gh(e,t,r,i,n,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(i,n)}function be(e){return function(){var t=this,
r=arguments;return new Promise(function(i,n){var s=e.apply(t,r);function o(l){Gh(s,i,n,o,a,"next",l)}function a(l){Gh(s,i,n,o,a,"throw",l)}o(void 0)})}}var Kh,Uh,Vh,Yh,ts;ts=Oe();Kh=lt();Vh=Dr();Uh=$r();
Yh=class{constructor(t,r,i){this.instance=t,this.storeOptions=r,this.originalId=this.instance.id,this.clientId=this.instance._randomIndex(),ts.load(i,i,this),this.clients={},this.capacityPriorityCounters=
{},this.sharedConnection=this.connection!=null,this.connection==null&&(this.connection=this.instance.datastore==="redis"?new Vh({Redis:this.Redis,clientOptions:this.clientOptions,Promise:this.Promise,
Events:this.instance.Events}):this.instance.datastore==="ioredis"?new Uh({Redis:this.Redis,clientOptions:this.clientOptions,clusterNodes:this.clusterNodes,Promise:this.Promise,Events:this.instance.Events}):
void 0),this.instance.connection=this.connection,this.instance.datastore=this.connection.datastore,this.ready=this.connection.ready.then(n=>(this.clients=n,this.runScript("init",this.prepareInitSettings(
this.clearDatastore)))).then(()=>this.connection.__addLimiter__(this.instance)).then(()=>this.runScript("register_client",[this.instance.queued()])).then(()=>{var n;return typeof(n=this.heartbeat=setInterval(
()=>this.runScript("heartbeat",[]).catch(s=>this.instance.Events.trigger("error",s)),this.heartbeatInterval)).unref=="function"&&n.unref(),this.clients})}__publish__(t){var r=this;return be(function*(){
var i,n=yield r.ready;return i=n.client,i.publish(r.instance.channel(),`message:${t.toString()}`)})()}onMessage(t,r){var i=this;return be(function*(){var n,s,o,a,l,c,u,h,m,p;try{u=r.indexOf(":");var d=[
r.slice(0,u),r.slice(u+1)];if(p=d[0],o=d[1],p==="capacity")return yield i.instance._drainAll(o.length>0?~~o:void 0);if(p==="capacity-priority"){var g=o.split(":"),y=Nr(g,3);return m=y[0],h=y[1],s=y[2],
n=m.length>0?~~m:void 0,h===i.clientId?(a=yield i.instance._drainAll(n),c=n!=null?n-(a||0):"",yield i.clients.client.publish(i.instance.channel(),`capacity-priority:${c}::${s}`)):h===""?(clearTimeout(
i.capacityPriorityCounters[s]),delete i.capacityPriorityCounters[s],i.instance._drainAll(n)):i.capacityPriorityCounters[s]=setTimeout(be(function*(){var S;try{return delete i.capacityPriorityCounters[s],
yield i.runScript("blacklist_client",[h]),yield i.instance._drainAll(n)}catch(b){return S=b,i.instance.Events.trigger("error",S)}}),1e3)}else{if(p==="message")return i.instance.Events.trigger("message",
o);if(p==="blocked")return yield i.instance._dropAllQueued()}}catch(S){return l=S,i.instance.Events.trigger("error",l)}})()}__disconnect__(t){return clearInterval(this.heartbeat),this.sharedConnection?
this.connection.__removeLimiter__(this.instance):this.connection.disconnect(t)}runScript(t,r){var i=this;return be(function*(){return t==="init"||t==="register_client"||(yield i.ready),new i.Promise((n,s)=>{
var o,a;return o=[Date.now(),i.clientId].concat(r),i.instance.Events.trigger("debug",`Calling Redis script: ${t}.lua`,o),a=i.connection.__scriptArgs__(t,i.originalId,o,function(l,c){return l!=null?s(l):
n(c)}),i.connection.__scriptFn__(t)(...a)}).catch(n=>n.message==="SETTINGS_KEY_NOT_FOUND"?t==="heartbeat"?i.Promise.resolve():i.runScript("init",i.prepareInitSettings(!1)).then(()=>i.runScript(t,r)):n.
message==="UNKNOWN_CLIENT"?i.runScript("register_client",[i.instance.queued()]).then(()=>i.runScript(t,r)):i.Promise.reject(n))})()}prepareArray(t){var r,i,n,s;for(n=[],r=0,i=t.length;r<i;r++)s=t[r],n.
push(s!=null?s.toString():"");return n}prepareObject(t){var r,i,n;r=[];for(i in t)n=t[i],r.push(i,n!=null?n.toString():"");return r}prepareInitSettings(t){var r;return r=this.prepareObject(Object.assign(
{},this.storeOptions,{id:this.originalId,version:this.instance.version,groupTimeout:this.timeout,clientTimeout:this.clientTimeout})),r.unshift(t?1:0,this.instance.version),r}convertBool(t){return!!t}__updateSettings__(t){
var r=this;return be(function*(){return yield r.runScript("update_settings",r.prepareObject(t)),ts.overwrite(t,t,r.storeOptions)})()}__running__(){return this.runScript("running",[])}__queued__(){return this.
runScript("queued",[])}__done__(){return this.runScript("done",[])}__groupCheck__(){var t=this;return be(function*(){return t.convertBool(yield t.runScript("group_check",[]))})()}__incrementReservoir__(t){
return this.runScript("increment_reservoir",[t])}__currentReservoir__(){return this.runScript("current_reservoir",[])}__check__(t){var r=this;return be(function*(){return r.convertBool(yield r.runScript(
"check",r.prepareArray([t])))})()}__register__(t,r,i){var n=this;return be(function*(){var s,o,a,l=yield n.runScript("register",n.prepareArray([t,r,i])),c=Nr(l,3);return o=c[0],a=c[1],s=c[2],{success:n.
convertBool(o),wait:a,reservoir:s}})()}__submit__(t,r){var i=this;return be(function*(){var n,s,o,a,l,c;try{var u=yield i.runScript("submit",i.prepareArray([t,r])),h=Nr(u,3);return l=h[0],n=h[1],c=h[2],
{reachedHWM:i.convertBool(l),blocked:i.convertBool(n),strategy:c}}catch(d){if(s=d,s.message.indexOf("OVERWEIGHT")===0){var m=s.message.split(":"),p=Nr(m,3);throw a=p[0],r=p[1],o=p[2],new Kh(`Impossibl\
e to add a job having a weight of ${r} to a limiter having a maxConcurrent setting of ${o}`)}else throw s}})()}__free__(t,r){var i=this;return be(function*(){var n;return n=yield i.runScript("free",i.
prepareArray([t])),{running:n}})()}};Jh.exports=Yh});var tf=A((HO,ef)=>{"use strict";var Xh,Zh;Xh=lt();Zh=class{constructor(t){this.status=t,this._jobs={},this.counts=this.status.map(function(){return 0})}next(t){var r,i;if(r=this._jobs[t],i=r+1,r!=null&&
i<this.status.length)return this.counts[r]--,this.counts[i]++,this._jobs[t]++;if(r!=null)return this.counts[r]--,delete this._jobs[t]}start(t){var r;return r=0,this._jobs[t]=r,this.counts[r]++}remove(t){
var r;return r=this._jobs[t],r!=null&&(this.counts[r]--,delete this._jobs[t]),r!=null}jobStatus(t){var r;return(r=this.status[this._jobs[t]])!=null?r:null}statusJobs(t){var r,i,n,s,o;if(t!=null){if(i=
this.status.indexOf(t),i<0)throw new Xh(`status must be one of ${this.status.join(", ")}`);n=this._jobs,s=[];for(r in n)o=n[r],o===i&&s.push(r);return s}else return Object.keys(this._jobs)}statusCounts(){
return this.counts.reduce((t,r,i)=>(t[this.status[i]]=r,t),{})}};ef.exports=Zh});var lf=A((KO,af)=>{"use strict";function rf(e,t,r,i,n,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(i,n)}function nf(e){return function(){var t=this,r=arguments;
return new Promise(function(i,n){var s=e.apply(t,r);function o(l){rf(s,i,n,o,a,"next",l)}function a(l){rf(s,i,n,o,a,"throw",l)}o(void 0)})}}var sf,of;sf=Xn();of=class{constructor(t,r){this.schedule=this.
schedule.bind(this),this.name=t,this.Promise=r,this._running=0,this._queue=new sf}isEmpty(){return this._queue.length===0}_tryToRun(){var t=this;return nf(function*(){var r,i,n,s,o,a,l;if(t._running<1&&
t._queue.length>0){t._running++;var c=t._queue.shift();return l=c.task,r=c.args,o=c.resolve,s=c.reject,i=yield nf(function*(){try{return a=yield l(...r),function(){return o(a)}}catch(u){return n=u,function(){
return s(n)}}})(),t._running--,t._tryToRun(),i()}})()}schedule(t,...r){var i,n,s;return s=n=null,i=new this.Promise(function(o,a){return s=o,n=a}),this._queue.push({task:t,args:r,resolve:s,reject:n}),
this._tryToRun(),i}};af.exports=of});var cf=A((UO,cE)=>{cE.exports={version:"2.19.5"}});var yf=A((VO,gf)=>{"use strict";function uE(e,t){return dE(e)||fE(e,t)||hE()}function hE(){throw new TypeError("Invalid attempt to destructure non-iterable instance")}function fE(e,t){var r=[],i=!0,n=!1,
s=void 0;try{for(var o=e[Symbol.iterator](),a;!(i=(a=o.next()).done)&&(r.push(a.value),!(t&&r.length===t));i=!0);}catch(l){n=!0,s=l}finally{try{!i&&o.return!=null&&o.return()}finally{if(n)throw s}}return r}
function dE(e){if(Array.isArray(e))return e}function uf(e,t,r,i,n,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(i,n)}function rs(e){return function(){var t=this,
r=arguments;return new Promise(function(i,n){var s=e.apply(t,r);function o(l){uf(s,i,n,o,a,"next",l)}function a(l){uf(s,i,n,o,a,"throw",l)}o(void 0)})}}var hf,ff,df,pf,mf,Br;Br=Oe();hf=Ke();pf=Dr();df=
$r();mf=qr();ff=function(){class e{constructor(r={}){this.deleteKey=this.deleteKey.bind(this),this.limiterOptions=r,Br.load(this.limiterOptions,this.defaults,this),this.Events=new hf(this),this.instances=
{},this.Bottleneck=is(),this._startAutoCleanup(),this.sharedConnection=this.connection!=null,this.connection==null&&(this.limiterOptions.datastore==="redis"?this.connection=new pf(Object.assign({},this.
limiterOptions,{Events:this.Events})):this.limiterOptions.datastore==="ioredis"&&(this.connection=new df(Object.assign({},this.limiterOptions,{Events:this.Events}))))}key(r=""){var i;return(i=this.instances[r])!=
null?i:(()=>{var n;return n=this.instances[r]=new this.Bottleneck(Object.assign(this.limiterOptions,{id:`${this.id}-${r}`,timeout:this.timeout,connection:this.connection})),this.Events.trigger("create\
d",n,r),n})()}deleteKey(r=""){var i=this;return rs(function*(){var n,s;return s=i.instances[r],i.connection&&(n=yield i.connection.__runCommand__(["del",...mf.allKeys(`${i.id}-${r}`)])),s!=null&&(delete i.
instances[r],yield s.disconnect()),s!=null||n>0})()}limiters(){var r,i,n,s;i=this.instances,n=[];for(r in i)s=i[r],n.push({key:r,limiter:s});return n}keys(){return Object.keys(this.instances)}clusterKeys(){
var r=this;return rs(function*(){var i,n,s,o,a,l,c,u,h;if(r.connection==null)return r.Promise.resolve(r.keys());for(l=[],i=null,h=`b_${r.id}-`.length,n=9;i!==0;){var m=yield r.connection.__runCommand__(
["scan",i??0,"match",`b_${r.id}-*_settings`,"count",1e4]),p=uE(m,2);for(u=p[0],s=p[1],i=~~u,o=0,c=s.length;o<c;o++)a=s[o],l.push(a.slice(h,-n))}return l})()}_startAutoCleanup(){var r=this,i;return clearInterval(
this.interval),typeof(i=this.interval=setInterval(rs(function*(){var n,s,o,a,l,c;l=Date.now(),o=r.instances,a=[];for(s in o){c=o[s];try{(yield c._store.__groupCheck__(l))?a.push(r.deleteKey(s)):a.push(
void 0)}catch(u){n=u,a.push(c.Events.trigger("error",n))}}return a}),this.timeout/2)).unref=="function"?i.unref():void 0}updateSettings(r={}){if(Br.overwrite(r,this.defaults,this),Br.overwrite(r,r,this.
limiterOptions),r.timeout!=null)return this._startAutoCleanup()}disconnect(r=!0){var i;if(!this.sharedConnection)return(i=this.connection)!=null?i.disconnect(r):void 0}}return e.prototype.defaults={timeout:1e3*
60*5,connection:null,Promise,id:"group-key"},e}.call(void 0);gf.exports=ff});var Sf=A((YO,wf)=>{"use strict";var _f,bf,vf;vf=Oe();bf=Ke();_f=function(){class e{constructor(r={}){this.options=r,vf.load(this.options,this.defaults,this),this.Events=new bf(this),this._arr=[],this.
_resetPromise(),this._lastFlush=Date.now()}_resetPromise(){return this._promise=new this.Promise((r,i)=>this._resolve=r)}_flush(){return clearTimeout(this._timeout),this._lastFlush=Date.now(),this._resolve(),
this.Events.trigger("batch",this._arr),this._arr=[],this._resetPromise()}add(r){var i;return this._arr.push(r),i=this._promise,this._arr.length===this.maxSize?this._flush():this.maxTime!=null&&this._arr.
length===1&&(this._timeout=setTimeout(()=>this._flush(),this.maxTime)),i}}return e.prototype.defaults={maxTime:null,maxSize:null,Promise},e}.call(void 0);wf.exports=_f});var is=A((JO,jf)=>{"use strict";function Ef(e,t){return Tf(e)||pE(e,t)||Of()}function pE(e,t){var r=[],i=!0,n=!1,s=void 0;try{for(var o=e[Symbol.iterator](),a;!(i=(a=o.next()).done)&&(r.push(a.value),
!(t&&r.length===t));i=!0);}catch(l){n=!0,s=l}finally{try{!i&&o.return!=null&&o.return()}finally{if(n)throw s}}return r}function Mr(e){return Tf(e)||mE(e)||Of()}function Of(){throw new TypeError("Inval\
id attempt to destructure non-iterable instance")}function mE(e){if(Symbol.iterator in Object(e)||Object.prototype.toString.call(e)==="[object Arguments]")return Array.from(e)}function Tf(e){if(Array.
isArray(e))return e}function xf(e,t,r,i,n,s,o){try{var a=e[s](o),l=a.value}catch(c){r(c);return}a.done?t(l):Promise.resolve(l).then(i,n)}function ns(e){return function(){var t=this,r=arguments;return new Promise(
function(i,n){var s=e.apply(t,r);function o(l){xf(s,i,n,o,a,"next",l)}function a(l){xf(s,i,n,o,a,"throw",l)}o(void 0)})}}var Af,Rf,ss,os,Pf,as,Lf,If,Cf,ls,ve,kf=[].splice;as=10;Rf=5;ve=Oe();Lf=Rh();os=
Nh();Pf=Wh();If=Qh();ss=Ke();Cf=tf();ls=lf();Af=function(){class e{constructor(r={},...i){var n,s;this._addToQueue=this._addToQueue.bind(this),this._validateOptions(r,i),ve.load(r,this.instanceDefaults,
this),this._queues=new Lf(as),this._scheduled={},this._states=new Cf(["RECEIVED","QUEUED","RUNNING","EXECUTING"].concat(this.trackDoneStatus?["DONE"]:[])),this._limiter=null,this.Events=new ss(this),this.
_submitLock=new ls("submit",this.Promise),this._registerLock=new ls("register",this.Promise),s=ve.load(r,this.storeDefaults,{}),this._store=function(){if(this.datastore==="redis"||this.datastore==="io\
redis"||this.connection!=null)return n=ve.load(r,this.redisStoreDefaults,{}),new If(this,s,n);if(this.datastore==="local")return n=ve.load(r,this.localStoreDefaults,{}),new Pf(this,s,n);throw new e.prototype.
BottleneckError(`Invalid datastore type: ${this.datastore}`)}.call(this),this._queues.on("leftzero",()=>{var o;return(o=this._store.heartbeat)!=null&&typeof o.ref=="function"?o.ref():void 0}),this._queues.
on("zero",()=>{var o;return(o=this._store.heartbeat)!=null&&typeof o.unref=="function"?o.unref():void 0})}_validateOptions(r,i){if(!(r!=null&&typeof r=="object"&&i.length===0))throw new e.prototype.BottleneckError(
"Bottleneck v2 takes a single object argument. Refer to https://github.com/SGrondin/bottleneck#upgrading-to-v2 if you're upgrading from Bottleneck v1.")}ready(){return this._store.ready}clients(){return this.
_store.clients}channel(){return`b_${this.id}`}channel_client(){return`b_${this.id}_${this._store.clientId}`}publish(r){return this._store.__publish__(r)}disconnect(r=!0){return this._store.__disconnect__(
r)}chain(r){return this._limiter=r,this}queued(r){return this._queues.queued(r)}clusterQueued(){return this._store.__queued__()}empty(){return this.queued()===0&&this._submitLock.isEmpty()}running(){return this.
_store.__running__()}done(){return this._store.__done__()}jobStatus(r){return this._states.jobStatus(r)}jobs(r){return this._states.statusJobs(r)}counts(){return this._states.statusCounts()}_randomIndex(){
return Math.random().toString(36).slice(2)}check(r=1){return this._store.__check__(r)}_clearGlobalState(r){return this._scheduled[r]!=null?(clearTimeout(this._scheduled[r].expiration),delete this._scheduled[r],
!0):!1}_free(r,i,n,s){var o=this;return ns(function*(){var a,l;try{var c=yield o._store.__free__(r,n.weight);if(l=c.running,o.Events.trigger("debug",`Freed ${n.id}`,s),l===0&&o.empty())return o.Events.
trigger("idle")}catch(u){return a=u,o.Events.trigger("error",a)}})()}_run(r,i,n){var s,o,a;return i.doRun(),s=this._clearGlobalState.bind(this,r),a=this._run.bind(this,r,i),o=this._free.bind(this,r,i),
this._scheduled[r]={timeout:setTimeout(()=>i.doExecute(this._limiter,s,a,o),n),expiration:i.options.expiration!=null?setTimeout(function(){return i.doExpire(s,a,o)},n+i.options.expiration):void 0,job:i}}_drainOne(r){
return this._registerLock.schedule(()=>{var i,n,s,o,a;if(this.queued()===0)return this.Promise.resolve(null);a=this._queues.getFirst();var l=s=a.first();return o=l.options,i=l.args,r!=null&&o.weight>r?
this.Promise.resolve(null):(this.Events.trigger("debug",`Draining ${o.id}`,{args:i,options:o}),n=this._randomIndex(),this._store.__register__(n,o.weight,o.expiration).then(({success:c,wait:u,reservoir:h})=>{
var m;return this.Events.trigger("debug",`Drained ${o.id}`,{success:c,args:i,options:o}),c?(a.shift(),m=this.empty(),m&&this.Events.trigger("empty"),h===0&&this.Events.trigger("depleted",m),this._run(
n,s,u),this.Promise.resolve(o.weight)):this.Promise.resolve(null)}))})}_drainAll(r,i=0){return this._drainOne(r).then(n=>{var s;return n!=null?(s=r!=null?r-n:r,this._drainAll(s,i+n)):this.Promise.resolve(
i)}).catch(n=>this.Events.trigger("error",n))}_dropAllQueued(r){return this._queues.shiftAll(function(i){return i.doDrop({message:r})})}stop(r={}){var i,n;return r=ve.load(r,this.stopDefaults),n=s=>{var o;
return o=()=>{var a;return a=this._states.counts,a[0]+a[1]+a[2]+a[3]===s},new this.Promise((a,l)=>o()?a():this.on("done",()=>{if(o())return this.removeAllListeners("done"),a()}))},i=r.dropWaitingJobs?
(this._run=function(s,o){return o.doDrop({message:r.dropErrorMessage})},this._drainOne=()=>this.Promise.resolve(null),this._registerLock.schedule(()=>this._submitLock.schedule(()=>{var s,o,a;o=this._scheduled;
for(s in o)a=o[s],this.jobStatus(a.job.options.id)==="RUNNING"&&(clearTimeout(a.timeout),clearTimeout(a.expiration),a.job.doDrop({message:r.dropErrorMessage}));return this._dropAllQueued(r.dropErrorMessage),
n(0)}))):this.schedule({priority:as-1,weight:0},()=>n(1)),this._receive=function(s){return s._reject(new e.prototype.BottleneckError(r.enqueueErrorMessage))},this.stop=()=>this.Promise.reject(new e.prototype.
BottleneckError("stop() has already been called")),i}_addToQueue(r){var i=this;return ns(function*(){var n,s,o,a,l,c,u;n=r.args,a=r.options;try{var h=yield i._store.__submit__(i.queued(),a.weight);l=h.
reachedHWM,s=h.blocked,u=h.strategy}catch(m){return o=m,i.Events.trigger("debug",`Could not queue ${a.id}`,{args:n,options:a,error:o}),r.doDrop({error:o}),!1}return s?(r.doDrop(),!0):l&&(c=u===e.prototype.
strategy.LEAK?i._queues.shiftLastFrom(a.priority):u===e.prototype.strategy.OVERFLOW_PRIORITY?i._queues.shiftLastFrom(a.priority+1):u===e.prototype.strategy.OVERFLOW?r:void 0,c?.doDrop(),c==null||u===e.
prototype.strategy.OVERFLOW)?(c==null&&r.doDrop(),l):(r.doQueue(l,s),i._queues.push(r),yield i._drainAll(),l)})()}_receive(r){return this._states.jobStatus(r.options.id)!=null?(r._reject(new e.prototype.
BottleneckError(`A job with the same id already exists (id=${r.options.id})`)),!1):(r.doReceive(),this._submitLock.schedule(this._addToQueue,r))}submit(...r){var i,n,s,o,a,l,c;if(typeof r[0]=="functio\
n"){var u,h,m,p;a=r,u=a,h=Mr(u),n=h[0],r=h.slice(1),m=kf.call(r,-1),p=Ef(m,1),i=p[0],o=ve.load({},this.jobDefaults)}else{var d,g,y,S;l=r,d=l,g=Mr(d),o=g[0],n=g[1],r=g.slice(2),y=kf.call(r,-1),S=Ef(y,1),
i=S[0],o=ve.load(o,this.jobDefaults)}return c=(...b)=>new this.Promise(function(x,T){return n(...b,function(...R){return(R[0]!=null?T:x)(R)})}),s=new os(c,r,o,this.jobDefaults,this.rejectOnDrop,this.Events,
this._states,this.Promise),s.promise.then(function(b){return typeof i=="function"?i(...b):void 0}).catch(function(b){return Array.isArray(b)?typeof i=="function"?i(...b):void 0:typeof i=="function"?i(
b):void 0}),this._receive(s)}schedule(...r){var i,n,s;if(typeof r[0]=="function"){var o=r,a=Mr(o);s=a[0],r=a.slice(1),n={}}else{var l=r,c=Mr(l);n=c[0],s=c[1],r=c.slice(2)}return i=new os(s,r,n,this.jobDefaults,
this.rejectOnDrop,this.Events,this._states,this.Promise),this._receive(i),i.promise}wrap(r){var i,n;return i=this.schedule.bind(this),n=function(...o){return i(r.bind(this),...o)},n.withOptions=function(s,...o){
return i(s,r,...o)},n}updateSettings(r={}){var i=this;return ns(function*(){return yield i._store.__updateSettings__(ve.overwrite(r,i.storeDefaults)),ve.overwrite(r,i.instanceDefaults,i),i})()}currentReservoir(){
return this._store.__currentReservoir__()}incrementReservoir(r=0){return this._store.__incrementReservoir__(r)}}return e.default=e,e.Events=ss,e.version=e.prototype.version=cf().version,e.strategy=e.prototype.
strategy={LEAK:1,OVERFLOW:2,OVERFLOW_PRIORITY:4,BLOCK:3},e.BottleneckError=e.prototype.BottleneckError=lt(),e.Group=e.prototype.Group=yf(),e.RedisConnection=e.prototype.RedisConnection=Dr(),e.IORedisConnection=
e.prototype.IORedisConnection=$r(),e.Batcher=e.prototype.Batcher=Sf(),e.prototype.jobDefaults={priority:Rf,weight:1,expiration:null,id:"<no-id>"},e.prototype.storeDefaults={maxConcurrent:null,minTime:0,
highWater:null,strategy:e.prototype.strategy.LEAK,penalty:null,reservoir:null,reservoirRefreshInterval:null,reservoirRefreshAmount:null,reservoirIncreaseInterval:null,reservoirIncreaseAmount:null,reservoirIncreaseMaximum:null},
e.prototype.localStoreDefaults={Promise,timeout:null,heartbeatInterval:250},e.prototype.redisStoreDefaults={Promise,timeout:null,heartbeatInterval:5e3,clientTimeout:1e4,Redis:null,clientOptions:{},clusterNodes:null,
clearDatastore:!1,connection:null},e.prototype.instanceDefaults={datastore:"local",connection:null,id:"<no-id>",rejectOnDrop:!0,trackDoneStatus:!1,Promise},e.prototype.stopDefaults={enqueueErrorMessage:"\
This limiter has been stopped and cannot accept new jobs.",dropWaitingJobs:!0,dropErrorMessage:"This limiter has been stopped."},e}.call(void 0);jf.exports=Af});var Df=A((QO,qf)=>{"use strict";qf.exports=is()});var Hf=A((vT,Wf)=>{"use strict";Wf.exports=function(t){if(t===void 0&&(t=2),t>=Error.stackTraceLimit)throw new TypeError("getCallerFile(position) requires position be less then Error.stackTraceLimit b\
ut position was: `"+t+"` and Error.stackTraceLimit was: `"+Error.stackTraceLimit+"`");var r=Error.prepareStackTrace;Error.prepareStackTrace=function(n,s){return s};var i=new Error().stack;if(Error.prepareStackTrace=
r,i!==null&&typeof i=="object")return i[t]?i[t].getFileName():void 0}});var Kf=A((wT,ut)=>{"use strict";var{pino:_E,symbols:{stringifySym:bE,chindingsSym:vE}}=Vi(),Te=Ft(),wE=Hf(),Fr=Symbol("startTime"),Gf=Symbol("reqObject");function us(e,t){e&&e._writableState&&(t=e,e=null),
e=Object.assign({},e),e.customAttributeKeys=e.customAttributeKeys||{};let r=e.customAttributeKeys.req||"req",i=e.customAttributeKeys.res||"res",n=e.customAttributeKeys.err||"err",s=e.customAttributeKeys.
reqId||"reqId",o=e.customAttributeKeys.responseTime||"responseTime";delete e.customAttributeKeys;let a=e.customProps||void 0;if(e.wrapSerializers="wrapSerializers"in e?e.wrapSerializers:!0,e.wrapSerializers){
e.serializers=Object.assign({},e.serializers);let k=e.serializers[r]||e.serializers.req||Te.req,B=e.serializers[i]||e.serializers.res||Te.res,N=e.serializers[n]||e.serializers.err||Te.err;e.serializers[r]=
Te.wrapRequestSerializer(k),e.serializers[i]=Te.wrapResponseSerializer(B),e.serializers[n]=Te.wrapErrorSerializer(N)}if(delete e.wrapSerializers,e.useLevel&&e.customLogLevel)throw new Error("You can't\
 pass 'useLevel' and 'customLogLevel' together");function l(k,B="info"){if(k&&typeof k=="string"){let N=k.trim();if(I.includes(N)===!0)return N}return B}function c(k,B,N,Q,ie){return k?l(k(ie,N,Q),B):
B}let u=e.customLogLevel;delete e.customLogLevel;let h=e.stream||t;delete e.stream;let m=e.autoLogging!==!1,p=e.autoLogging&&e.autoLogging.ignore?e.autoLogging.ignore:null;delete e.autoLogging;let d=ct(
e.customReceivedObject,void 0),g=ct(e.customReceivedMessage,void 0),y=ct(e.customSuccessObject,xE),S=ct(e.customSuccessMessage,TE),b=ct(e.customErrorObject,kE),x=ct(e.customErrorMessage,OE);delete e.customSuccessfulMessage,
delete e.customErroredMessage;let T=!!e.quietReqLogger,R=!!e.quietResLogger,L=SE(e,h),I=Object.keys(L.levels.values).concat("silent"),q=l(e.useLevel);delete e.useLevel;let C=EE(e.genReqId),j=(k,B,N)=>F(
L,k,B,N);return j.logger=L,j;function H(k,B,N){let Q=B,ie=Date.now()-k[Fr],ne=k[Gf],Z=c(u,q,k,N,ne);if(Z==="silent")return;let de=typeof a=="function"?a(ne,k):a;if(de){let X=B[bE](de).replace(/[{}]/g,
"");B[vE].includes(X)||(Q=B.child(de))}if(N||k.err||k.statusCode>=500){let X=N||k.err||new Error("failed with status code "+k.statusCode);Q[Z](b(ne,k,X,{[i]:k,[n]:X,[o]:ie}),x(ne,k,X,ie));return}Q[Z](
y(ne,k,{[i]:k,[o]:ie}),S(ne,k,ie))}function F(k,B,N,Q){let ie=!0;B.id=B.id||C(B,N);let ne=T?k.child({[s]:B.id}):k,Z=ne.child({[r]:B}),de=typeof a=="function"?a(B,N):a;de&&(Z=Z.child(de));let X=R?ne:Z,
pe=T?ne:Z;N.log||(N.log=X),Array.isArray(N.allLogs)===!1&&(N.allLogs=[]),N.allLogs.push(X),B.log||(B.log=pe),B.allLogs||(B.allLogs=[]),B.allLogs.push(pe),N[Fr]=N[Fr]||Date.now(),N[Gf]=B;let se=me=>(N.
removeListener("close",se),N.removeListener("finish",se),N.removeListener("error",se),H(N,X,me));if(m){if(p!==null&&ie===!0&&(ie=!p(B)),ie){if(g!==void 0||d!==void 0){let It=c(u,q,N,void 0,B),Ve=d!==void 0?
d(B,N,void 0):{},Vr=g!==void 0?g(B,N):void 0;pe[It](Ve,Vr)}N.on("close",se),N.on("finish",se)}N.on("error",se)}Q&&Q()}}function SE(e,t){let r=e.logger,i=e.genReqId,n=null;return r?(e.logger=void 0,e.genReqId=
void 0,n=r.child({},e),e.logger=r,e.genReqId=i):(e.transport&&!e.transport.caller&&(e.transport.caller=wE()),n=_E(e,t)),n}function EE(e){if(typeof e=="function")return e;let t=2147483647,r=0;return function(n,s){
return n.id||(r=r+1&t)}}function ct(e,t){return e&&typeof e=="function"?e:t}function xE(e,t,r){return r}function kE(e,t,r,i){return i}function OE(){return"request errored"}function TE(e,t){return!e.readableAborted&&
t.writableEnded?"request completed":"request aborted"}ut.exports=us;ut.exports.stdSerializers={err:Te.err,req:Te.req,res:Te.res};ut.exports.startTime=Fr;ut.exports.default=us;ut.exports.pinoHttp=us});import{once as ms}from"node:events";import{createServer as ix}from"node:http";var Us=Se(Gs(),1);import Md from"node:path";var Ks=Symbol("octokit request hook added"),pt=class{name;id;payload;octokit;log;constructor(t,r,i){this.name=t.name,this.id=t.id,this.payload=t.payload,this.
octokit=r,this.log=i,r[Ks]!==!0&&(r.hook.before("request",n=>{n.headers["x-github-delivery"]=t.id}),r[Ks]=!0)}repo(t){let r=this.payload.repository;if(!r)throw new Error("context.repo() is not support\
ed for this webhook event.");return Object.assign({owner:r.owner.login,repo:r.name},t)}issue(t){return Object.assign({issue_number:(this.payload.issue||this.payload.pull_request||this.payload).number},
this.repo(t))}pullRequest(t){let r=this.payload;return Object.assign({pull_number:(r.issue||r.pull_request||r).number},this.repo(t))}get isBot(){return this.payload.sender?.type==="Bot"}async config(t,r,i){
let n=this.repo({path:Md.posix.join(".github",t),defaults(a){return Us.default.all([r||{},...a],i)}}),{config:s,files:o}=await this.octokit.config.get(n);return!r&&!o.find(a=>a.config!==null)?null:s}};import{createHmac as Fd}from"node:crypto";import{timingSafeEqual as zd}from"node:crypto";import{Buffer as Vs}from"node:buffer";var Ys="6.0.0";async function jt(e,t){if(!e||!t)throw new TypeError("[@oc\
tokit/webhooks-methods] secret & payload required for sign()");if(typeof t!="string")throw new TypeError("[@octokit/webhooks-methods] payload must be a string");let r="sha256";return`${r}=${Fd(r,e).update(
t).digest("hex")}`}jt.VERSION=Ys;async function mt(e,t,r){if(!e||!t||!r)throw new TypeError("[@octokit/webhooks-methods] secret, eventPayload & signature required");if(typeof t!="string")throw new TypeError(
"[@octokit/webhooks-methods] eventPayload must be a string");let i=Vs.from(r),n=Vs.from(await jt(e,t));return i.length!==n.length?!1:zd(i,n)}mt.VERSION=Ys;async function Js(e,t,r,i){if(await mt(e,t,r))
return!0;if(i!==void 0)for(let s of i){let o=await mt(s,t,r);if(o)return o}return!1}var ri=(e={})=>(typeof e.debug!="function"&&(e.debug=()=>{}),typeof e.info!="function"&&(e.info=()=>{}),typeof e.warn!="function"&&(e.warn=console.warn.bind(console)),typeof e.error!="function"&&(e.error=
console.error.bind(console)),e),Wd=["branch_protection_configuration","branch_protection_configuration.disabled","branch_protection_configuration.enabled","branch_protection_rule","branch_protection_r\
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
low_run","workflow_run.completed","workflow_run.in_progress","workflow_run.requested"];function qt(e,t={}){if(typeof e!="string")throw new TypeError("eventName must be of type string");if(e==="*")throw new TypeError(
'Using the "*" event with the regular Webhooks.on() function is not supported. Please use the Webhooks.onAny() method instead');if(e==="error")throw new TypeError('Using the "error" event with the reg\
ular Webhooks.on() function is not supported. Please use the Webhooks.onError() method instead');if(t.onUnknownEventName!=="ignore"&&!Wd.includes(e)){if(t.onUnknownEventName!=="warn")throw new TypeError(
`"${e}" is not a known webhook name (https://developer.github.com/v3/activity/events/types/)`);(t.log||console).warn(`"${e}" is not a known webhook name (https://developer.github.com/v3/activity/event\
s/types/)`)}}function ii(e,t,r){e.hooks[t]||(e.hooks[t]=[]),e.hooks[t].push(r)}function to(e,t,r){if(Array.isArray(t)){t.forEach(i=>to(e,i,r));return}qt(t,{onUnknownEventName:"warn",log:e.log}),ii(e,t,
r)}function Hd(e,t){ii(e,"*",t)}function Gd(e,t){ii(e,"error",t)}function Qs(e,t){let r;try{r=e(t)}catch(i){console.log('FATAL: Error occurred in "error" event handler'),console.log(i)}r&&r.catch&&r.catch(
i=>{console.log('FATAL: Error occurred in "error" event handler'),console.log(i)})}function Kd(e,t,r){let i=[e.hooks[r],e.hooks["*"]];return t&&i.unshift(e.hooks[`${r}.${t}`]),[].concat(...i.filter(Boolean))}
function Ud(e,t){let r=e.hooks.error||[];if(t instanceof Error){let o=Object.assign(new AggregateError([t],t.message),{event:t});return r.forEach(a=>Qs(a,o)),Promise.reject(o)}if(!t||!t.name){let o=new Error(
"Event name not passed");throw new AggregateError([o],o.message)}if(!t.payload){let o=new Error("Event name not passed");throw new AggregateError([o],o.message)}let i=Kd(e,"action"in t.payload?t.payload.
action:null,t.name);if(i.length===0)return Promise.resolve();let n=[],s=i.map(o=>{let a=Promise.resolve(t);return e.transform&&(a=a.then(e.transform)),a.then(l=>o(l)).catch(l=>{(l===null||typeof l!="o\
bject"&&typeof l!="function")&&(l=new Error(String(l),{cause:l})),n.push(Object.assign(l,{event:t}))})});return Promise.all(s).then(()=>{if(n.length===0)return;let o=new AggregateError(n,n.map(a=>a.message).
join(`
`));throw Object.assign(o,{event:t}),r.forEach(a=>Qs(a,o)),o})}function ro(e,t,r){if(Array.isArray(t)){t.forEach(i=>ro(e,i,r));return}if(e.hooks[t]){for(let i=e.hooks[t].length-1;i>=0;i--)if(e.hooks[t][i]===
r){e.hooks[t].splice(i,1);return}}}function Vd(e){let t={hooks:{},log:ri(e&&e.log)};return e&&e.transform&&(t.transform=e.transform),{on:to.bind(null,t),onAny:Hd.bind(null,t),onError:Gd.bind(null,t),removeListener:ro.
bind(null,t),receive:Ud.bind(null,t)}}async function io(e,t,r){if(!await Js(e,t.payload,t.signature,r).catch(()=>!1)){let s=new Error("[@octokit/webhooks] signature does not match event payload and se\
cret");return s.event=t,s.status=400,s}let n;try{n=JSON.parse(t.payload)}catch(s){throw s.message="Invalid JSON",s.status=400,new AggregateError([s],s.message)}return{id:t.id,name:t.name,payload:n}}async function Yd(e,t){
return e.eventHandler.receive(await io(e.secret,t,e.additionalSecrets))}function Xs(e){let t=e.length;if(t===0)return"/";for(;t>0&&e.charCodeAt(--t)===47;);return t===-1?"/":e.slice(0,t+1)}var Jd=/^\s*(application\/json)\s*(?:;|$)/u,
Qd=["x-github-event","x-hub-signature-256","x-github-delivery"];function Xd(e){let{handleResponse:t,getRequestHeader:r,getPayload:i}=e;return function(s,o){let a=Xs(o.path);return async function(c,u,h){
let m;try{m=new URL(Xs(c.url),"http://localhost").pathname}catch{return t(JSON.stringify({error:`Request URL could not be parsed: ${c.url}`}),422,{"content-type":"application/json"},u)}if(m!==a)return h?.(),
t(null);if(c.method!=="POST")return t(JSON.stringify({error:`Unknown route: ${c.method} ${m}`}),404,{"content-type":"application/json"},u);let p=r(c,"content-type");if(typeof p!="string"||!Jd.test(p))
return t(JSON.stringify({error:'Unsupported "Content-Type" header value. Must be "application/json"'}),415,{"content-type":"application/json",accept:"application/json"},u);let d=Qd.filter(L=>r(c,L)==null).
join(", ");if(d)return t(JSON.stringify({error:`Required headers missing: ${d}`}),400,{"content-type":"application/json",accept:"application/json"},u);let g=r(c,"x-github-event"),y=r(c,"x-hub-signatur\
e-256"),S=r(c,"x-github-delivery");o.log.debug(`${g} event received (id: ${S})`);let b=!1,x,T=new Promise(L=>{x=setTimeout(()=>{b=!0,L(t(`still processing
`,202,{"Content-Type":"text/plain",accept:"application/json"},u))},o.timeout)}),R=async()=>{try{let L=await i(c);return await s.verifyAndReceive({id:S,name:g,payload:L,signature:y}),clearTimeout(x),b?
t(null):t(`ok
`,200,{"content-type":"text/plain",accept:"application/json"},u)}catch(L){if(clearTimeout(x),b)return t(null);let I=Array.from(L.errors)[0],q=I.message?`${I.name}: ${I.message}`:"Error: An Unspecified\
 error occurred",C=typeof I.status<"u"?I.status:500;return o.log.error(L),t(JSON.stringify({error:q}),C,{"content-type":"application/json",accept:"application/json"},u)}};return await Promise.race([T,
R()])}}}function Zd(e,t=200,r={},i){return e===null?!1:(r["content-length"]=e.length.toString(),i.writeHead(t,r).end(e),!0)}function ep(e,t){return e.headers[t]}function tp(e){if(e.length===0)return new Uint8Array(
0);let t=0;for(let n=0;n<e.length;n++)t+=e[n].length;if(t===0)return new Uint8Array(0);let r=new Uint8Array(t),i=0;for(let n=0;n<e.length;n++)r.set(e[n],i),i+=e[n].length;return r}var Zs=new TextDecoder(
"utf-8",{fatal:!1}),eo=Zs.decode.bind(Zs);async function rp(e){if(typeof e.body=="object"&&"rawBody"in e&&e.rawBody instanceof Uint8Array)return eo(e.rawBody);if(typeof e.body=="string")return e.body;
let t=await ip(e);return eo(t)}function ip(e){return new Promise((t,r)=>{let i=[];e.on("error",n=>r(new AggregateError([n],n.message))),e.on("data",i.push.bind(i)),e.on("end",()=>{let n=tp(i);queueMicrotask(
()=>t(n))})})}function no(e,{path:t="/api/github/webhooks",log:r=ri(),timeout:i=9e3}={}){return Xd({handleResponse:Zd,getRequestHeader:ep,getPayload:rp})(e,{path:t,log:r,timeout:i})}var so=class{sign;verify;on;onAny;onError;removeListener;receive;verifyAndReceive;verifyAndParse;constructor(e){if(!e||!e.secret)throw new Error("[@octokit/webhooks] options.secret required");let t={eventHandler:Vd(
e),secret:e.secret,additionalSecrets:e.additionalSecrets,hooks:{},log:ri(e.log)};this.sign=jt.bind(null,e.secret),this.verify=mt.bind(null,e.secret),this.on=t.eventHandler.on,this.onAny=t.eventHandler.
onAny,this.onError=t.eventHandler.onError,this.removeListener=t.eventHandler.removeListener,this.receive=t.eventHandler.receive,this.verifyAndReceive=Yd.bind(null,t),this.verifyAndParse=async r=>io(t.
secret,r,t.additionalSecrets)}};function np(e,t){if(typeof e!="number"||!Number.isInteger(e)||e<0)throw new Error("Invalid max value");if(typeof t!="number"||!Number.isInteger(t)||t<0)throw new Error("Invalid ttl value")}var Qe=class{constructor(t=1e3,r=0){np(t,r),this.first=null,this.items=Object.create(null),this.last=null,this.size=0,this.max=t,this.ttl=r}bumpLru(t){if(this.last===t)return;let r=this.last,i=t.next,
n=t.prev;this.first===t&&(this.first=i),t.next=null,t.prev=r,r.next=t,n!==null&&(n.next=i),i!==null&&(i.prev=n),this.last=t}clear(){this.items=Object.create(null),this.first=null,this.last=null,this.size=
0}delete(t){let r=this.items[t];r!==void 0&&(delete this.items[t],this.size--,r.prev!==null&&(r.prev.next=r.next),r.next!==null&&(r.next.prev=r.prev),this.first===r&&(this.first=r.next),this.last===r&&
(this.last=r.prev))}deleteMany(t){for(var r=0;r<t.length;r++)this.delete(t[r])}evict(){if(this.size>0){let t=this.first;delete this.items[t.key],--this.size===0?(this.first=null,this.last=null):(this.
first=t.next,this.first.prev=null)}}expiresAt(t){let r=this.items[t];if(r!==void 0)return r.expiry}get(t){let r=this.items[t];if(r!==void 0){if(this.ttl>0&&r.expiry<=Date.now()){this.delete(t);return}
return this.bumpLru(r),r.value}}getMany(t){let r=new Array(t.length);for(var i=0;i<t.length;i++)r[i]=this.get(t[i]);return r}keys(){return Object.keys(this.items)}set(t,r){let i=this.items[t];if(i!==void 0){
i.value=r,i.expiry=this.ttl>0?Date.now()+this.ttl:this.ttl,this.bumpLru(i);return}this.max>0&&this.size>=this.max&&this.evict();let n={expiry:this.ttl>0?Date.now()+this.ttl:this.ttl,key:t,prev:this.last,
next:null,value:r};this.items[t]=n,++this.size===1?this.first=n:this.last.next=n,this.last=n}};function ni(){let e,t;return{promise:new Promise((i,n)=>{e=i,t=n}),resolve:e,reject:t}}async function oo(e){let{octokit:t,log:r,installationId:i}=e;return i?t.auth({type:"installation",installationId:i,factory:({octokit:n,octokitOptions:s,...o})=>{let a={...s,log:r.child({name:"github"}),
throttle:s.throttle?.enabled?{...s.throttle,id:String(i)}:{enabled:!1},auth:{...s.auth,otherOptions:o,installationId:i}},l=n.constructor;return new l(a)}}):t}var qn=Se(Vi(),1);import{Transform as ku}from"node:stream";import{exec as G_}from"node:child_process";import{builtinModules as K_,createRequire as vl}from"node:module";import{platform as Yi}from"node:os";import{resolve as U_}from"node:path";import{pathToFileURL as wl}from"node:url";
function V_(e){return(t,r)=>new Promise((i,n)=>{e(t,{windowsHide:!0,...r},(s,o,a)=>{s?n(new Error(`Failed executing '${t}': ${a||s.message}`)):i(o.trim())})})}var Y_=Symbol(),bl={__proto__:null},J_=Yi()===
"win32"?"set PATH":"printenv PATH",Q_=RegExp.prototype.test.bind(Yi()==="win32"?/\\npm[-\\]+cache\\_npx\\/:/\/\.npm\/_npx\//),X_=Yi()==="win32"?e=>e.replace(/^PATH=/i,"").replace(/\\\\\\\\/g,"\\\\").replace(
/\\r\\n/g,";").split(";"):e=>e.split(":"),Z_=e=>{let t=X_(e),r=t.find(Q_);if(!r)throw new Error(`Failed to find temporary install directory in:
${JSON.stringify(t)}`);return r};async function eb(e){return await import(e)}async function tb(e,t){return await import(wl(Sl(e,t)).href)}function rb(e){return vl(import.meta.url).resolve(e)}function Sl(e,t){
return vl(wl(e).href).resolve(t)}var ib={log:e=>console.log(`[NPXI] ${e}`)};async function tt(e,t={}){let r={logger:ib,import:eb,importRelative:tb,resolve:rb,resolveRelative:Sl,onlyPackageRunner:!0,...t,
exec:V_(t.exec||G_)},i=await nb(e);if(r.onlyPackageRunner===!0&&hb()===!1)return Array.isArray(e)?Promise.all(i.map(s=>r.import(s.nameWithPath))):r.import(i[0].nameWithPath);let n=[];for(let s of i)try{
s.imported=await r.import(s.nameWithPath),bl[s.name]=Y_}catch{n.push(s)}if(n.length!==0){await cb(r),r.logger.log(`Package${n.length===1?"":"s"} ${n.map(s=>s.nameWithPath).join(", ")} not available lo\
cally. Attempting to use npx to install temporarily.`);try{let s=await ub(n,r);for(let o of n)o.imported=await r.importRelative(s,o.nameWithPath),bl[o.name]=s}catch(s){throw new Error(`import failed f\
or ${n.map(o=>o.nameWithPath).join(",")} with message:
    ${s.message}

You should install ${n.map(o=>o.name).join(", ")} locally: 
    npm install ${n.map(o=>o.cli).join(" ")}

`,{cause:s})}}return Array.isArray(e)?i.map(s=>s.imported):i[0].imported}async function nb(e){if(typeof e!="string"&&!Array.isArray(e)||Array.isArray(e)&&e.length===0||Array.isArray(e)&&e.some(i=>typeof i!="string"))throw new TypeError(`can't import invalid package name: p\
arsed name '${e}' from '${e}'`);let t=[],r=[];for(let i of Array.isArray(e)?e:[e]){let{raw:n,scope:s,name:o,packageName:a,nameWithPath:l,version:c,cli:u,path:h}=lb(i);if(t.includes(o))throw new Error(
`cannot import the same package twice! Got: '${i}' but already saw '${o}' earlier!`);t.push(o),r.push({cli:u,name:o,nameWithPath:l,packageName:a,path:h,raw:n,scope:s,version:c,imported:null})}return r}
var El=/^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(?:-((?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*)(?:\.(?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*))*))?(?:\+([0-9a-zA-Z-]+(?:\.[0-9a-zA-Z-]+)*))?$/u,sb=RegExp.
prototype.test.bind(El),ob=/[<>*]/u,ab=/^((?:(?:@([a-z0-9-][a-z0-9-_.]*))\/)?([a-z0-9-][a-z0-9-_.]+))(?:@([^/]+))?(\/.*)?$/u;function lb(e){if(e[0]==="."||e[0]==="/")throw new Error(`cannot import rel\
ative paths: got '${e}'`);let[t=null,r,i="",n,s="latest",o=""]=ab.exec(e)||[];if(t===null)throw new TypeError(`can't import invalid package name: parsed name '${e}' from '${e}'`);let a=`${r}${o}`,l=ob.
test(s)?`'${r}@${s}'`:`${r}@${s}`;if(r.length===0||r.length>214||r==="favicon.ico"||r==="node_modules")throw new TypeError(`can't import invalid package name: parsed name '${r}' from '${e}'`);if(K_.includes(
r))throw new TypeError(`can only import NPM packages, got core module '${r}' from '${e}'`);return{cli:l,name:r,nameWithPath:a,packageName:n,path:o,raw:e,scope:i,version:s}}async function cb(e){let t;try{
t=await e.exec("npx --version")}catch(r){throw new Error("Couldn't execute 'npx --version'. Is npm installed and up-to-date?",{cause:r})}if(t===null||Number(El.exec(t)?.[1])<7)throw new Error(`Require\
 npm version 7+. Got '${t}' when running 'npx --version'`)}async function ub(e,t){let i=`npx --prefer-${e.every(a=>sb(a.version))?"offline":"online"} -y ${e.map(a=>`-p ${a.cli}`).join(" ")}`;t.logger.
log(`Installing... (${i})`);let n;try{n=await t.exec(`${i} ${J_}`)}catch(a){throw new Error(`Failed installing ${e.map(l=>`'${l.name}'`).join(",")} using: ${i}.`,{cause:a})}let s=Z_(n),o=U_(s,"..");if(!o.
endsWith("node_modules"))throw new Error(`Found NPX temporary path of '${s}' but expected to be able to find a node_modules directory by looking in '..'.`);return t.logger.log(`Installed into ${o}.`,`\
To skip this step in future, run: npm install ${e.map(a=>a.cli).join(" ")}`),o}function hb(){return process.env.npm_lifecycle_event==="npx"||process.env.npm_lifecycle_event==="bunx"}var Ru=Se(xu(),1),cS={10:"trace",20:"debug",30:"info",40:"warn",50:"error",60:"fatal"},uS=["time","pid","hostname","req","res","responseTime"].join(","),hS=["event","status","headers","request","sentr\
yEventId"].join(","),Ou,Tu,Au,Tt;async function Pu(e={}){let t=e.logFormat!=="json",r=e.logLevelInString,i=(0,Ru.prettyFactory)({ignore:uS,errorProps:hS});return e.sentryDsn?(Tt||(Tt=await tt("@sentry\
/node@9.43.0",{onlyPackageRunner:!0}),Ou=Tt.init,Tu=Tt.withScope,Au=Tt.captureException),Ou({dsn:e.sentryDsn,normalizeDepth:6}),new ku({objectMode:!0,transform(n,s,o){let a=n.toString().trim(),l=JSON.
parse(a);if(l.level<50){if(t)return o(null,i(a));if(r)return o(null,jn(l));o(null,a+`
`);return}Tu(c=>{let u=l.level===50?"error":"fatal";c.setLevel(u),l.event&&c.setExtra("event",l.event),l.headers&&c.setExtra("headers",l.headers),l.request&&c.setExtra("request",l.request),l.status&&c.
setExtra("status",l.status);let h=l.event?.payload||l.err?.event?.payload;if(h){let{installation:{id:p,account:{login:d}={}}={},organization:{login:g}={},repository:{owner:{login:y}={}}={}}=h;c.setUser(
{id:p,username:d||g||y})}let m=Au(fS(l));if(l.event&&(l.event={id:l.event.id}),l.request&&(l.request={method:l.request.method,url:l.request.url}),l.sentryEventId=m,t)return o(null,i(l));if(r)return o(
null,jn(l));o(null,JSON.stringify(l)+`
`)})}})):new ku({objectMode:!0,transform(n,s,o){let a=n.toString().trim();if(t)return o(null,i(a));if(r)return o(null,jn(JSON.parse(a)));o(null,a+`
`)}})}function jn(e){return e.level=cS[e.level],JSON.stringify(e)+`
`}function fS(e){let t=new Error(e.msg);return t.name=e.type||e.err?.type,t.stack=e.stack||e.err?.stack,t}async function xr(e={}){let{level:t,logMessageKey:r,...i}=e,n={level:t||"info",name:"probot",messageKey:r||"msg"},s=await Pu(i);return s.pipe(qn.default.destination(1)),(0,qn.default)(n,s)}var Lu="6.0.3";function Dn(e){e.hook.wrap("request",async(t,r)=>{if(/\/orgs\/[^/]+\/teams/.test(r.url))try{return await t(r)}catch(i){if(i.status!==404||!i.response||!i.response.headers["x-github-enterprise-version"])
throw i;let n=r.url.replace(/\/orgs\/[^/]+\/teams\/[^/]+/,"/teams/{team_id}");throw new Ye(`"${r.method} ${r.url}" is not supported in your GitHub Enterprise Server version. Please replace with octoki\
t.request("${r.method} ${n}", { team_id })`,404,{request:r})}return t(r)})}Dn.VERSION=Lu;var Cu=Se(Bn(),1);var dS="0.0.0-development";function pS(e){return e.request!==void 0}async function Iu(e,t,r,i){if(!pS(r)||!r?.request.request)throw r;if(r.status>=400&&!e.doNotRetry.includes(r.status)){let n=i.request.
retries!=null?i.request.retries:e.retries,s=Math.pow((i.request.retryCount||0)+1,2);throw t.retry.retryRequest(r,n,s)}throw r}async function mS(e,t,r,i){let n=new Cu.default;return n.on("failed",function(s,o){
let a=~~s.request.request?.retries,l=~~s.request.request?.retryAfter;if(i.request.retryCount=o.retryCount+1,a>o.retryCount)return l*e.retryAfterBaseValue}),n.schedule(gS.bind(null,e,t,r),i)}async function gS(e,t,r,i){
let n=await r(i);if(n.data&&n.data.errors&&n.data.errors.length>0&&/Something went wrong while executing your query/.test(n.data.errors[0].message)){let s=new Ye(n.data.errors[0].message,500,{request:i,
response:n});return Iu(e,t,s,i)}return n}function Mn(e,t){let r=Object.assign({enabled:!0,retryAfterBaseValue:1e3,doNotRetry:[400,401,403,404,410,422,451],retries:3},t.retry),i={retry:{retryRequest:(n,s,o)=>(n.
request.request=Object.assign({},n.request.request,{retries:s,retryAfter:o}),n)}};return r.enabled&&(e.hook.error("request",Iu.bind(null,r,i)),e.hook.wrap("request",mS.bind(null,r,i))),i}Mn.VERSION=dS;var qu=Se(Bn(),1),yS="0.0.0-development",Fn=()=>Promise.resolve();function _S(e,t,r){return e.retryLimiter.schedule(bS,e,t,r)}async function bS(e,t,r){let{pathname:i}=new URL(r.url,"http://github.test"),
n=vS(r.method,i),s=!n&&r.method!=="GET"&&r.method!=="HEAD",o=r.method==="GET"&&i.startsWith("/search/"),a=i.startsWith("/graphql"),c=~~t.retryCount>0?{priority:0,weight:0}:{};e.clustering&&(c.expiration=
1e3*60),(s||a)&&await e.write.key(e.id).schedule(c,Fn),s&&e.triggersNotification(i)&&await e.notifications.key(e.id).schedule(c,Fn),o&&await e.search.key(e.id).schedule(c,Fn);let u=(n?e.auth:e.global).
key(e.id).schedule(c,t,r);if(a){let h=await u;if(h.data.errors!=null&&h.data.errors.some(m=>m.type==="RATE_LIMITED"))throw Object.assign(new Error("GraphQL Rate Limit Exceeded"),{response:h,data:h.data})}
return u}function vS(e,t){return e==="PATCH"&&/^\/applications\/[^/]+\/token\/scoped$/.test(t)||e==="POST"&&(/^\/applications\/[^/]+\/token$/.test(t)||/^\/app\/installations\/[^/]+\/access_tokens$/.test(
t)||t==="/login/oauth/access_token")}var wS=["/orgs/{org}/invitations","/orgs/{org}/invitations/{invitation_id}","/orgs/{org}/teams/{team_slug}/discussions","/orgs/{org}/teams/{team_slug}/discussions/\
{discussion_number}/comments","/repos/{owner}/{repo}/collaborators/{username}","/repos/{owner}/{repo}/commits/{commit_sha}/comments","/repos/{owner}/{repo}/issues","/repos/{owner}/{repo}/issues/{issue\
_number}/comments","/repos/{owner}/{repo}/issues/{issue_number}/sub_issue","/repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority","/repos/{owner}/{repo}/pulls","/repos/{owner}/{repo}/pulls/\
{pull_number}/comments","/repos/{owner}/{repo}/pulls/{pull_number}/comments/{comment_id}/replies","/repos/{owner}/{repo}/pulls/{pull_number}/merge","/repos/{owner}/{repo}/pulls/{pull_number}/requested\
_reviewers","/repos/{owner}/{repo}/pulls/{pull_number}/reviews","/repos/{owner}/{repo}/releases","/teams/{team_id}/discussions","/teams/{team_id}/discussions/{discussion_number}/comments"];function SS(e){
let r=`^(?:${e.map(i=>i.split("/").map(n=>n.startsWith("{")?"(?:.+?)":n).join("/")).map(i=>`(?:${i})`).join("|")})[^/]*$`;return new RegExp(r,"i")}var ju=SS(wS),Du=ju.test.bind(ju),fe={},ES=function(e,t){
fe.global=new e.Group({id:"octokit-global",maxConcurrent:10,...t}),fe.auth=new e.Group({id:"octokit-auth",maxConcurrent:1,...t}),fe.search=new e.Group({id:"octokit-search",maxConcurrent:1,minTime:2e3,
...t}),fe.write=new e.Group({id:"octokit-write",maxConcurrent:1,minTime:1e3,...t}),fe.notifications=new e.Group({id:"octokit-notifications",maxConcurrent:1,minTime:3e3,...t})};function kr(e,t){let{enabled:r=!0,
Bottleneck:i=qu.default,id:n="no-id",timeout:s=1e3*60*2,connection:o}=t.throttle||{};if(!r)return{};let a={timeout:s};typeof o<"u"&&(a.connection=o);let l=Object.assign({clustering:o!=null,triggersNotification:Du,
fallbackSecondaryRateRetryAfter:60,retryAfterBaseValue:1e3,id:n},t.throttle);if(typeof l.onSecondaryRateLimit!="function"||typeof l.onRateLimit!="function")throw new Error(`octokit/plugin-throttling e\
rror:
        You must pass the onSecondaryRateLimit and onRateLimit error handlers.
        See https://octokit.github.io/rest.js/#throttling

        const octokit = new Octokit({
          throttle: {
            onSecondaryRateLimit: (retryAfter, options) => {/* ... */},
            onRateLimit: (retryAfter, options) => {/* ... */}
          }
        })
    `);let c=!1,u=()=>{if(c)return;c=!0,fe.global==null&&ES(i,a),l.global=l.global??fe.global,l.auth=l.auth??fe.auth,l.search=l.search??fe.search,l.write=l.write??fe.write,l.notifications=l.notifications??
fe.notifications,l.retryLimiter=l.retryLimiter??new i;let h={},m=new i.Events(h);h.on("secondary-limit",l.onSecondaryRateLimit),h.on("rate-limit",l.onRateLimit),h.on("error",p=>e.log.warn("Error in th\
rottling-plugin limit handler",p)),l.retryLimiter.on("failed",async function(p,d){let[g,y,S]=d.args,{pathname:b}=new URL(S.url,"http://github.test");if(!(b.startsWith("/graphql")&&p.status!==401||p.status===
403||p.status===429))return;let T=~~y.retryCount;y.retryCount=T,S.request.retryCount=T;let{wantRetry:R,retryAfter:L=0}=await(async function(){if(/\bsecondary rate\b/i.test(p.message)){let I=Number(p.response.
headers["retry-after"])||g.fallbackSecondaryRateRetryAfter;return{wantRetry:await m.trigger("secondary-limit",I,S,e,T),retryAfter:I}}if(p.response.headers!=null&&p.response.headers["x-ratelimit-remain\
ing"]==="0"||(p.response.data?.errors??[]).some(I=>I.type==="RATE_LIMITED")){let I=new Date(~~p.response.headers["x-ratelimit-reset"]*1e3).getTime(),q=Math.max(Math.ceil((I-Date.now())/1e3)+1,0);return{
wantRetry:await m.trigger("rate-limit",q,S,e,T),retryAfter:q}}return{}})();if(R)return y.retryCount++,L*g.retryAfterBaseValue})};return e.hook.wrap("request",(h,m)=>(u(),_S(l,h,m))),{}}kr.VERSION=yS;kr.
triggersNotification=Du;var $u="4.1.0";var Nu=Se(Rs(),1),xS=["json","yml","yaml"];async function Or(e,{owner:t,repo:r,path:i,ref:n}){let s=i.split(".").pop().toLowerCase();if(!xS.includes(s))throw new Error(`[@probot/octokit-plugin-config]\
 .${s} extension is not support for configuration (path: "${i}")`);let o={method:"GET",url:"/repos/{owner}/{repo}/contents/{path}",owner:t,repo:r,path:i,mediaType:{format:"raw"},...n?{ref:n}:{}},{url:a}=e.
request.endpoint(o),l={owner:t,repo:r,path:i,url:a,config:null},c,u;try{let m=await e.request(o);c=m.data,u=m.headers}catch(m){if(m.status===404)return l;throw m}if(u["content-type"]==="application/js\
on; charset=utf-8")throw new Error(`[@probot/octokit-plugin-config] ${a} exists, but is either a directory or a submodule. Ignoring.`);if(s==="json"){if(typeof c=="string")throw new Error(`[@probot/oc\
tokit-plugin-config] Configuration could not be parsed from ${a} (invalid JSON)`);return{...l,config:c}}let h;try{h=Nu.default.parse(c,{logLevel:"error"})||{}}catch(m){throw new Error(`[@probot/octoki\
t-plugin-config] Configuration could not be parsed from ${a} (invalid YAML)`,{cause:m})}if(typeof h=="string")throw new Error(`[@probot/octokit-plugin-config] Configuration could not be parsed from ${a}\
 (YAML is not an object)`);return{...l,config:h}}var kS=new RegExp("^(?:([a-z\\d](?:[a-z\\d]|-(?=[a-z\\d])){0,38})/)?([-_.\\w\\d]+)(?::([-_./\\w\\d]+\\.ya?ml))?$","i");function zn({owner:e,path:t,url:r,extendsValue:i}){if(typeof i!="string")throw new Error(
`[@probot/octokit-plugin-config] Invalid value ${JSON.stringify(i)} for _extends in ${r}`);let n=i.match(kS);if(n===null)throw new Error(`[@probot/octokit-plugin-config] Invalid value "${i}" for _exte\
nds in ${r}`);return{owner:n[1]||e,repo:n[2],path:n[3]||t}}async function Bu(e,{owner:t,repo:r,path:i,branch:n}){let s=await Or(e,{owner:t,repo:r,path:i,ref:n}),o=[s];if(!s.config){if(r===".github")return o;let c=await Or(e,{owner:t,repo:".github",path:i});o.
push(c)}let a=o[o.length-1];if(!a.config||!a.config._extends)return o;let l=zn({owner:t,path:i,url:a.url,extendsValue:a.config._extends});delete a.config._extends;do{let c=await Or(e,l);if(o.push(c),!c.
config||!c.config._extends)return o;l=zn({owner:t,path:i,url:c.url,extendsValue:c.config._extends}),delete c.config._extends;let u=o.find(h=>h.owner===l.owner&&h.repo===l.repo&&h.path===l.path);if(u)throw new Error(
`[@probot/octokit-plugin-config] Recursion detected. Ignoring  "_extends: ${c.config._extends}" from ${c.url} because ${u.url} was already loaded.`)}while(!0)}async function Mu(e,{owner:t,repo:r,defaults:i,path:n,branch:s}){let o=await Bu(e,{owner:t,repo:r,path:n,branch:s}),a=o.map(l=>l.config).reverse().filter(Boolean);return{files:o,config:typeof i=="func\
tion"?i(a):Object.assign({},i,...a)}}function Wn(e){return{config:{async get(t){return Mu(e,t)}}}}Wn.VERSION=$u;async function OS(e){return{type:"unauthenticated",reason:e}}function TS(e){return e.status!==403||!e.response?!1:e.response.headers["x-ratelimit-remaining"]==="0"}var AS=/\babuse\b/i;function RS(e){return e.
status!==403?!1:AS.test(e.message)}async function PS(e,t,r,i){let n=t.endpoint.merge(r,i);return t(n).catch(s=>{throw s.status===404?(s.message=`Not found. May be due to lack of authentication. Reason\
: ${e}`,s):TS(s)?(s.message=`API rate limit exceeded. This maybe caused by the lack of authentication. Reason: ${e}`,s):RS(s)?(s.message=`You have triggered an abuse detection mechanism. This maybe ca\
used by the lack of authentication. Reason: ${e}`,s):s.status===401?(s.message=`Unauthorized. "${n.method} ${n.url}" failed most likely due to lack of authentication. Reason: ${e}`,s):(s.status>=400&&
s.status<500&&(s.message=s.message.replace(/\.?$/,`. May be caused by lack of authentication (${e}).`)),s)})}var At=function(t){if(!t||!t.reason)throw new Error("[@octokit/auth-unauthenticated] No rea\
son passed to createUnauthenticatedAuth");return Object.assign(OS.bind(null,t.reason),{hook:PS.bind(null,t.reason)})};function LS(e){let t=e.endpoint.DEFAULTS;return/^https:\/\/(api\.)?github\.com$/.test(t.baseUrl)?"https://github.com":/^https:\/\/api\..*\.ghe\.com$/.test(t.baseUrl)?t.baseUrl.replace("api.",""):t.baseUrl.
replace("/api/v3","")}async function Tr(e,t,r){let i={baseUrl:LS(e),headers:{accept:"application/json"},...r},n=await e(t,i);if("error"in n.data){let s=new Ye(`${n.data.error_description} (${n.data.error}\
, ${n.data.error_uri})`,400,{request:e.endpoint.merge(t,i)});throw s.response=n,s}return n}async function Hu(e){let t=e.request||K,r=await Tr(t,"POST /login/oauth/access_token",{client_id:e.clientId,client_secret:e.clientSecret,code:e.code,redirect_uri:e.redirectUrl}),i={clientType:e.clientType,
clientId:e.clientId,clientSecret:e.clientSecret,token:r.data.access_token,scopes:r.data.scope.split(/\s+/).filter(Boolean)};if(e.clientType==="github-app"){if("refresh_token"in r.data){let n=new Date(
r.headers.date).getTime();i.refreshToken=r.data.refresh_token,i.expiresAt=Fu(n,r.data.expires_in),i.refreshTokenExpiresAt=Fu(n,r.data.refresh_token_expires_in)}delete i.scopes}return{...r,authentication:i}}
function Fu(e,t){return new Date(e+t*1e3).toISOString()}async function Gu(e){let t=e.request||K,r={client_id:e.clientId};return"scopes"in e&&Array.isArray(e.scopes)&&(r.scope=e.scopes.join(" ")),Tr(t,
"POST /login/device/code",r)}async function Hn(e){let t=e.request||K,r=await Tr(t,"POST /login/oauth/access_token",{client_id:e.clientId,device_code:e.code,grant_type:"urn:ietf:params:oauth:grant-type\
:device_code"}),i={clientType:e.clientType,clientId:e.clientId,token:r.data.access_token,scopes:r.data.scope.split(/\s+/).filter(Boolean)};if("clientSecret"in e&&(i.clientSecret=e.clientSecret),e.clientType===
"github-app"){if("refresh_token"in r.data){let n=new Date(r.headers.date).getTime();i.refreshToken=r.data.refresh_token,i.expiresAt=zu(n,r.data.expires_in),i.refreshTokenExpiresAt=zu(n,r.data.refresh_token_expires_in)}
delete i.scopes}return{...r,authentication:i}}function zu(e,t){return new Date(e+t*1e3).toISOString()}async function Ku(e){let r=await(e.request||K)("POST /applications/{client_id}/token",{headers:{authorization:`\
basic ${btoa(`${e.clientId}:${e.clientSecret}`)}`},client_id:e.clientId,access_token:e.token}),i={clientType:e.clientType,clientId:e.clientId,clientSecret:e.clientSecret,token:e.token,scopes:r.data.scopes};
return r.data.expires_at&&(i.expiresAt=r.data.expires_at),e.clientType==="github-app"&&delete i.scopes,{...r,authentication:i}}async function Uu(e){let t=e.request||K,r=await Tr(t,"POST /login/oauth/a\
ccess_token",{client_id:e.clientId,client_secret:e.clientSecret,grant_type:"refresh_token",refresh_token:e.refreshToken}),i=new Date(r.headers.date).getTime(),n={clientType:"github-app",clientId:e.clientId,
clientSecret:e.clientSecret,token:r.data.access_token,refreshToken:r.data.refresh_token,expiresAt:Wu(i,r.data.expires_in),refreshTokenExpiresAt:Wu(i,r.data.refresh_token_expires_in)};return{...r,authentication:n}}
function Wu(e,t){return new Date(e+t*1e3).toISOString()}async function Vu(e){let t=e.request||K,r=btoa(`${e.clientId}:${e.clientSecret}`),i=await t("PATCH /applications/{client_id}/token",{headers:{authorization:`basic ${r}`},client_id:e.clientId,access_token:e.
token}),n={clientType:e.clientType,clientId:e.clientId,clientSecret:e.clientSecret,token:i.data.token,scopes:i.data.scopes};return i.data.expires_at&&(n.expiresAt=i.data.expires_at),e.clientType==="gi\
thub-app"&&delete n.scopes,{...i,authentication:n}}async function Yu(e){let t=e.request||K,r=btoa(`${e.clientId}:${e.clientSecret}`);return t("DELETE /applications/{client_id}/token",{headers:{authorization:`\
basic ${r}`},client_id:e.clientId,access_token:e.token})}async function Ju(e){let t=e.request||K,r=btoa(`${e.clientId}:${e.clientSecret}`);return t("DELETE /applications/{client_id}/grant",{headers:{authorization:`\
basic ${r}`},client_id:e.clientId,access_token:e.token})}async function Xu(e,t){let r=IS(e,t.auth);if(r)return r;let{data:i}=await Gu({clientType:e.clientType,clientId:e.clientId,request:t.request||e.request,scopes:t.auth.scopes||e.scopes});await e.onVerification(
i);let n=await Gn(t.request||e.request,e.clientId,e.clientType,i);return e.authentication=n,n}function IS(e,t){if(t.refresh===!0||!e.authentication)return!1;if(e.clientType==="github-app")return e.authentication;
let r=e.authentication,i=("scopes"in t&&t.scopes||e.scopes).join(" "),n=r.scopes.join(" ");return i===n?r:!1}async function Qu(e){await new Promise(t=>setTimeout(t,e*1e3))}async function Gn(e,t,r,i){try{
let n={clientId:t,request:e,code:i.device_code},{authentication:s}=r==="oauth-app"?await Hn({...n,clientType:"oauth-app"}):await Hn({...n,clientType:"github-app"});return{type:"token",tokenType:"oauth",
...s}}catch(n){if(!n.response)throw n;let s=n.response.data.error;if(s==="authorization_pending")return await Qu(i.interval),Gn(e,t,r,i);if(s==="slow_down")return await Qu(i.interval+7),Gn(e,t,r,i);throw n}}
async function CS(e,t){return Xu(e,{auth:t})}async function jS(e,t,r,i){let n=t.endpoint.merge(r,i);if(/\/login\/(oauth\/access_token|device\/code)$/.test(n.url))return t(n);let{token:s}=await Xu(e,{request:t,
auth:{type:"oauth"}});return n.headers.authorization=`token ${s}`,t(n)}var qS="0.0.0-development";function Zu(e){let t=e.request||K.defaults({headers:{"user-agent":`octokit-auth-oauth-device.js/${qS} ${Re()}`}}),
{request:r=t,...i}=e,n=e.clientType==="github-app"?{...i,clientType:"github-app",request:r}:{...i,clientType:"oauth-app",request:r,scopes:e.scopes||[]};if(!e.clientId)throw new Error('[@octokit/auth-o\
auth-device] "clientId" option must be set (https://github.com/octokit/auth-oauth-device.js#usage)');if(!e.onVerification)throw new Error('[@octokit/auth-oauth-device] "onVerification" option must be \
a function (https://github.com/octokit/auth-oauth-device.js#usage)');return Object.assign(CS.bind(null,n),{hook:jS.bind(null,n)})}var th="0.0.0-development";async function eh(e){if("code"in e.strategyOptions){let{authentication:t}=await Hu({clientId:e.clientId,clientSecret:e.clientSecret,clientType:e.clientType,onTokenCreated:e.
onTokenCreated,...e.strategyOptions,request:e.request});return{type:"token",tokenType:"oauth",...t}}if("onVerification"in e.strategyOptions){let r=await Zu({clientType:e.clientType,clientId:e.clientId,
onTokenCreated:e.onTokenCreated,...e.strategyOptions,request:e.request})({type:"oauth"});return{clientSecret:e.clientSecret,...r}}if("token"in e.strategyOptions)return{type:"token",tokenType:"oauth",clientId:e.
clientId,clientSecret:e.clientSecret,clientType:e.clientType,onTokenCreated:e.onTokenCreated,...e.strategyOptions};throw new Error("[@octokit/auth-oauth-user] Invalid strategy options")}async function Kn(e,t={}){
if(e.authentication||(e.authentication=e.clientType==="oauth-app"?await eh(e):await eh(e)),e.authentication.invalid)throw new Error("[@octokit/auth-oauth-user] Token is invalid");let r=e.authentication;
if("expiresAt"in r&&(t.type==="refresh"||new Date(r.expiresAt)<new Date)){let{authentication:i}=await Uu({clientType:"github-app",clientId:e.clientId,clientSecret:e.clientSecret,refreshToken:r.refreshToken,
request:e.request});e.authentication={tokenType:"oauth",type:"token",...i}}if(t.type==="refresh"){if(e.clientType==="oauth-app")throw new Error("[@octokit/auth-oauth-user] OAuth Apps do not support ex\
piring tokens");if(!r.hasOwnProperty("expiresAt"))throw new Error("[@octokit/auth-oauth-user] Refresh token missing");await e.onTokenCreated?.(e.authentication,{type:t.type})}if(t.type==="check"||t.type===
"reset"){let i=t.type==="check"?Ku:Vu;try{let{authentication:n}=await i({clientType:e.clientType,clientId:e.clientId,clientSecret:e.clientSecret,token:e.authentication.token,request:e.request});return e.
authentication={tokenType:"oauth",type:"token",...n},t.type==="reset"&&await e.onTokenCreated?.(e.authentication,{type:t.type}),e.authentication}catch(n){throw n.status===404&&(n.message="[@octokit/au\
th-oauth-user] Token is invalid",e.authentication.invalid=!0),n}}if(t.type==="delete"||t.type==="deleteAuthorization"){let i=t.type==="delete"?Yu:Ju;try{await i({clientType:e.clientType,clientId:e.clientId,
clientSecret:e.clientSecret,token:e.authentication.token,request:e.request})}catch(n){if(n.status!==404)throw n}return e.authentication.invalid=!0,e.authentication}return e.authentication}var DS=/\/applications\/[^/]+\/(token|grant)s?/;
function Rt(e){return e&&DS.test(e)}async function $S(e,t,r,i={}){let n=t.endpoint.merge(r,i);if(/\/login\/(oauth\/access_token|device\/code)$/.test(n.url))return t(n);if(Rt(n.url)){let o=btoa(`${e.clientId}\
:${e.clientSecret}`);return n.headers.authorization=`basic ${o}`,t(n)}let{token:s}=e.clientType==="oauth-app"?await Kn({...e,request:t}):await Kn({...e,request:t});return n.headers.authorization="toke\
n "+s,t(n)}function Ar({clientId:e,clientSecret:t,clientType:r="oauth-app",request:i=K.defaults({headers:{"user-agent":`octokit-auth-oauth-app.js/${th} ${Re()}`}}),onTokenCreated:n,...s}){let o=Object.
assign({clientType:r,clientId:e,clientSecret:t,onTokenCreated:n,strategyOptions:s,request:i});return Object.assign(Kn.bind(null,o),{hook:$S.bind(null,o)})}Ar.VERSION=th;async function NS(e,t){if(t.type==="oauth-app")return{type:"oauth-app",clientId:e.clientId,clientSecret:e.clientSecret,clientType:e.clientType,headers:{authorization:`basic ${btoa(`${e.clientId}:${e.clientSecret}`)}`}};
if("factory"in t){let{type:n,...s}={...t,...e};return t.factory(s)}let r={clientId:e.clientId,clientSecret:e.clientSecret,request:e.request,...t};return(e.clientType==="oauth-app"?await Ar({...r,clientType:e.
clientType}):await Ar({...r,clientType:e.clientType}))()}async function BS(e,t,r,i){let n=t.endpoint.merge(r,i);if(/\/login\/(oauth\/access_token|device\/code)$/.test(n.url))return t(n);if(e.clientType===
"github-app"&&!Rt(n.url))throw new Error(`[@octokit/auth-oauth-app] GitHub Apps cannot use their client ID/secret for basic authentication for endpoints other than "/applications/{client_id}/**". "${n.
method} ${n.url}" is not supported.`);let s=btoa(`${e.clientId}:${e.clientSecret}`);n.headers.authorization=`basic ${s}`;try{return await t(n)}catch(o){throw o.status!==401||(o.message=`[@octokit/auth\
-oauth-app] "${n.method} ${n.url}" does not support clientId/clientSecret basic authentication.`),o}}var MS="0.0.0-development";function rh(e){let t=Object.assign({request:K.defaults({headers:{"user-a\
gent":`octokit-auth-oauth-app.js/${MS} ${Re()}`}}),clientType:"oauth-app"},e);return Object.assign(NS.bind(null,t),{hook:BS.bind(null,t)})}function Rr(e){return e.includes("-----BEGIN RSA PRIVATE KEY-----")}function nh(e){return e.includes("-----BEGIN OPENSSH PRIVATE KEY-----")}function Un(e){let t=new ArrayBuffer(e.length),r=new Uint8Array(
t);for(let i=0,n=e.length;i<n;i++)r[i]=e.charCodeAt(i);return t}function sh(e){let t=e.trim().split(`
`).slice(1,-1).join(""),r=atob(t);return Un(r)}function oh(e,t){return`${ih(e)}.${ih(t)}`}function ah(e){for(var t="",r=new Uint8Array(e),i=r.byteLength,n=0;n<i;n++)t+=String.fromCharCode(r[n]);return lh(
btoa(t))}function lh(e){return e.replace(/=/g,"").replace(/\+/g,"-").replace(/\//g,"_")}function ih(e){return lh(btoa(JSON.stringify(e)))}import{subtle as Vn}from"node:crypto";import{createPrivateKey as FS}from"node:crypto";function ch(e){return Rr(e)?FS(e).export({type:"pkcs8",format:"pem"}):e}async function uh({privateKey:e,payload:t}){let r=ch(e);if(Rr(r))throw new Error("[universal-github-app-jwt] Private Key is in PKCS#1 format, but only PKCS#8 is supported. See https://github.com/gr2m/\
universal-github-app-jwt#private-key-formats");if(nh(r))throw new Error("[universal-github-app-jwt] Private Key is in OpenSSH format, but only PKCS#8 is supported. See https://github.com/gr2m/universa\
l-github-app-jwt#private-key-formats");let i={name:"RSASSA-PKCS1-v1_5",hash:{name:"SHA-256"}},n={alg:"RS256",typ:"JWT"},s=sh(r),o=await Vn.importKey("pkcs8",s,i,!1,["sign"]),a=oh(n,t),l=Un(a),c=await Vn.
sign(i.name,o,l),u=ah(c);return`${a}.${u}`}async function Yn({id:e,privateKey:t,now:r=Math.floor(Date.now()/1e3)}){let i=t.replace(/\\n/g,`
`),n=r-30,s=n+600,a=await uh({privateKey:i,payload:{iat:n,exp:s,iss:e}});return{appId:e,expiration:s,token:a}}async function Lr({appId:e,privateKey:t,timeDifference:r,createJwt:i}){try{if(i){let{jwt:o,expiresAt:a}=await i(e,r);return{type:"app",token:o,appId:e,expiresAt:a}}let n={id:e,privateKey:t};r&&Object.
assign(n,{now:Math.floor(Date.now()/1e3)+r});let s=await Yn(n);return{type:"app",token:s.token,appId:s.appId,expiresAt:new Date(s.expiration*1e3).toISOString()}}catch(n){throw t==="-----BEGIN RSA PRIV\
ATE KEY-----"?new Error("The 'privateKey` option contains only the first line '-----BEGIN RSA PRIVATE KEY-----'. If you are setting it using a `.env` file, make sure it is set on a single line with ne\
wlines replaced by '\n'"):n}}function zS(){return new Qe(15e3,1e3*60*59)}async function WS(e,t){let r=Jn(t),i=await e.get(r);if(!i)return;let[n,s,o,a,l,c]=i.split("|"),u=t.permissions||l.split(/,/).reduce(
(h,m)=>(/!$/.test(m)?h[m.slice(0,-1)]="write":h[m]="read",h),{});return{token:n,createdAt:s,expiresAt:o,permissions:u,repositoryIds:t.repositoryIds,repositoryNames:t.repositoryNames,singleFileName:c,repositorySelection:a}}
async function HS(e,t,r){let i=Jn(t),n=t.permissions?"":Object.keys(r.permissions).map(o=>`${o}${r.permissions[o]==="write"?"!":""}`).join(","),s=[r.token,r.createdAt,r.expiresAt,r.repositorySelection,
n,r.singleFileName].join("|");await e.set(i,s)}function Jn({installationId:e,permissions:t={},repositoryIds:r=[],repositoryNames:i=[]}){let n=Object.keys(t).sort().map(a=>t[a]==="read"?a:`${a}!`).join(
","),s=r.sort().join(","),o=i.join(",");return[e,s,o,n].filter(Boolean).join("|")}function hh({installationId:e,token:t,createdAt:r,expiresAt:i,repositorySelection:n,permissions:s,repositoryIds:o,repositoryNames:a,
singleFileName:l}){return Object.assign({type:"token",tokenType:"installation",token:t,installationId:e,permissions:s,createdAt:r,expiresAt:i,repositorySelection:n},o?{repositoryIds:o}:null,a?{repositoryNames:a}:
null,l?{singleFileName:l}:null)}async function fh(e,t,r){let i=Number(t.installationId||e.installationId);if(!i)throw new Error("[@octokit/auth-app] installationId option is required for installation \
authentication.");if(t.factory){let{type:s,factory:o,oauthApp:a,...l}={...e,...t};return o(l)}let n=r||e.request;return GS(e,{...t,installationId:i},n)}var Pr=new Map;function GS(e,t,r){let i=Jn(t);if(Pr.
has(i))return Pr.get(i);let n=KS(e,t,r).finally(()=>Pr.delete(i));return Pr.set(i,n),n}async function KS(e,t,r){if(!t.refresh){let b=await WS(e.cache,t);if(b){let{token:x,createdAt:T,expiresAt:R,permissions:L,
repositoryIds:I,repositoryNames:q,singleFileName:C,repositorySelection:j}=b;return hh({installationId:t.installationId,token:x,createdAt:T,expiresAt:R,permissions:L,repositorySelection:j,repositoryIds:I,
repositoryNames:q,singleFileName:C})}}let i=await Lr(e),n={installation_id:t.installationId,mediaType:{previews:["machine-man"]},headers:{authorization:`bearer ${i.token}`}};t.repositoryIds&&Object.assign(
n,{repository_ids:t.repositoryIds}),t.repositoryNames&&Object.assign(n,{repositories:t.repositoryNames}),t.permissions&&Object.assign(n,{permissions:t.permissions});let{data:{token:s,expires_at:o,repositories:a,
permissions:l,repository_selection:c,single_file:u}}=await r("POST /app/installations/{installation_id}/access_tokens",n),h=l||{},m=c||"all",p=a?a.map(b=>b.id):void 0,d=a?a.map(b=>b.name):void 0,g=new Date().
toISOString(),y={token:s,createdAt:g,expiresAt:o,repositorySelection:m,permissions:h,repositoryIds:p,repositoryNames:d};u&&Object.assign(n,{singleFileName:u}),await HS(e.cache,t,y);let S={installationId:t.
installationId,token:s,createdAt:g,expiresAt:o,repositorySelection:m,permissions:h,repositoryIds:p,repositoryNames:d};return u&&Object.assign(S,{singleFileName:u}),hh(S)}async function US(e,t){switch(t.
type){case"app":return Lr(e);case"oauth-app":return e.oauthApp({type:"oauth-app"});case"installation":return fh(e,{...t,type:"installation"});case"oauth-user":return e.oauthApp(t);default:throw new Error(
`Invalid auth type: ${t.type}`)}}var VS=["/app","/app/hook/config","/app/hook/deliveries","/app/hook/deliveries/{delivery_id}","/app/hook/deliveries/{delivery_id}/attempts","/app/installations","/app/\
installations/{installation_id}","/app/installations/{installation_id}/access_tokens","/app/installations/{installation_id}/suspended","/app/installation-requests","/marketplace_listing/accounts/{acco\
unt_id}","/marketplace_listing/plan","/marketplace_listing/plans","/marketplace_listing/plans/{plan_id}/accounts","/marketplace_listing/stubbed/accounts/{account_id}","/marketplace_listing/stubbed/pla\
n","/marketplace_listing/stubbed/plans","/marketplace_listing/stubbed/plans/{plan_id}/accounts","/orgs/{org}/installation","/repos/{owner}/{repo}/installation","/users/{username}/installation","/enter\
prises/{enterprise}/installation"];function YS(e){let r=`^(?:${e.map(i=>i.split("/").map(n=>n.startsWith("{")?"(?:.+?)":n).join("/")).map(i=>`(?:${i})`).join("|")})$`;return new RegExp(r,"i")}var JS=YS(
VS);function QS(e){return!!e&&JS.test(e.split("?")[0])}var XS=5*1e3;function ZS(e){return!(e.message.match(/'Expiration time' claim \('exp'\) is too far in the future/)||e.message.match(/'Expiration time' claim \('exp'\) must be a numeric value representing the future time at which the assertion expires/)||
e.message.match(/'Issued at' claim \('iat'\) must be an Integer representing the time that the assertion was issued/))}async function eE(e,t,r,i){let n=t.endpoint.merge(r,i),s=n.url;if(/\/login\/oauth\/access_token$/.
test(s))return t(n);if(QS(s.replace(t.endpoint.DEFAULTS.baseUrl,""))){let{token:l}=await Lr(e);n.headers.authorization=`bearer ${l}`;let c;try{c=await t(n)}catch(u){if(ZS(u)||typeof u.response.headers.
date>"u")throw u;let h=Math.floor((Date.parse(u.response.headers.date)-Date.parse(new Date().toString()))/1e3);e.log.warn(u.message),e.log.warn(`[@octokit/auth-app] GitHub API time and system time are\
 different by ${h} seconds. Retrying request with the difference accounted for.`);let{token:m}=await Lr({...e,timeDifference:h});return n.headers.authorization=`bearer ${m}`,t(n)}return c}if(Rt(s)){let l=await e.
oauthApp({type:"oauth-app"});return n.headers.authorization=l.headers.authorization,t(n)}let{token:o,createdAt:a}=await fh(e,{},t.defaults({baseUrl:n.baseUrl}));return n.headers.authorization=`token ${o}`,
dh(e,t,n,a)}async function dh(e,t,r,i,n=0){let s=+new Date-+new Date(i);try{return await t(r)}catch(o){if(o.status!==401)throw o;if(s>=XS)throw n>0&&(o.message=`After ${n} retries within ${s/1e3}s of \
creating the installation access token, the response remains 401. At this point, the cause may be an authentication problem or a system outage. Please check https://www.githubstatus.com for status inf\
ormation`),o;++n;let a=n*1e3;return e.log.warn(`[@octokit/auth-app] Retrying after 401 response to account for token replication delay (retry: ${n}, wait: ${a/1e3}s)`),await new Promise(l=>setTimeout(
l,a)),dh(e,t,r,i,n)}}var tE="8.3.1";function ph(e){if(!e.appId)throw new Error("[@octokit/auth-app] appId option is required");if(!e.privateKey&&!e.createJwt)throw new Error("[@octokit/auth-app] priva\
teKey option is required");if(e.privateKey&&e.createJwt)throw new Error("[@octokit/auth-app] privateKey and createJwt options are mutually exclusive");if("installationId"in e&&!e.installationId)throw new Error(
"[@octokit/auth-app] installationId is set to a falsy value");let t=e.log||{};typeof t.warn!="function"&&(t.warn=console.warn.bind(console));let r=e.request||K.defaults({headers:{"user-agent":`octokit\
-auth-app.js/${tE} ${Re()}`}}),i=Object.assign({request:r,cache:zS()},e,e.installationId?{installationId:Number(e.installationId)}:{},{log:t,oauthApp:rh({clientType:"github-app",clientId:e.clientId||"",
clientSecret:e.clientSecret||"",request:r})});return Object.assign(US.bind(null,i),{hook:eE.bind(null,i)})}async function rE(e,t){if(t.type!=="event-octokit"){if(e.type==="token"&&t.type==="installation"&&t.factory){let{type:o,factory:a,...l}=t;return a(Object.assign({},l,{octokit:e.octokit,octokitOptions:e.
octokitOptions}))}return e.auth(t)}if(e.type!=="app")return e.octokit;let r=t.event.payload.action,i=t.event.payload.installation&&t.event.payload.installation.id,n=t.event.name+(r?"."+r:""),s=e.octokit.
constructor;if(!i){let{auth:o,...a}=e.octokitOptions;return new s({authStrategy:At,auth:{reason:`Handling a "${n}" event: an "installation" key is missing. The installation ID cannot be determined`},...a})}
if(t.event.name==="installation"&&["suspend","deleted"].includes(String(r))){let{auth:o,...a}=e.octokitOptions;return new s({authStrategy:At,auth:{reason:`Handling a "${n}" event: The app's access has\
 been revoked from @octokit (id: ${i})`},...a})}return e.auth({type:"installation",installationId:i,factory:o=>{let a=Object.assign({},e.octokitOptions,{auth:Object.assign({},o,{installationId:i})});return new s(
a)}})}function iE(e){let t={octokit:e.octokit,octokitOptions:e.octokitOptions};return"token"in e?{type:"token",auth:js(String(e.token)),...t}:"appId"in e&&("privateKey"in e||"createJwt"in e)?{type:"ap\
p",auth:ph(e),...t}:{type:"unauthenticated",auth:At({reason:'Neither "appId"/"privateKey" nor "token" have been set as auth options'}),...t}}var nE="0.0.0-development";function mh(e){let t=iE(e);return Object.
assign(rE.bind(null,t),{hook:t.auth.hook})}mh.VERSION=nE;var gh=mh;function yh(e){e.hook.error("request",(t,r)=>{if("status"in t){let{method:i,url:n,...s}=e.request.endpoint.parse(r),o=`GitHub request: ${i} ${n} - ${t.status}`;e.log.debug(s.body||{},o)}throw t}),e.hook.
after("request",(t,r)=>{let{method:i,url:n,...s}=e.request.endpoint.parse(r),o=`GitHub request: ${i} ${n} - ${t.status}`;e.log.debug(s.body||{},o)})}var ot="14.3.2";var _h={authStrategy:gh,throttle:{enabled:!0,onSecondaryRateLimit:(e,t,r)=>(r.log.warn(`Secondary Rate limit hit with "${t.method} ${t.url}", retrying in ${e} seconds.`),!0),onRateLimit:(e,t,r)=>(r.log.
warn(`Rate limit hit with "${t.method} ${t.url}", retrying in ${e} seconds.`),!0)},userAgent:`probot/${ot}`},at=qs.plugin(kr,Mn,Ds,$s,Dn,yh,Wn).defaults(e=>({..._h,...e,throttle:{..._h.throttle,...e?.
throttle}}));var cs=Se(Df(),1);async function Nf(e){let{log:t,redisConfig:r}=e,i={onRateLimit:(s,o)=>(t.warn(`Request quota exhausted for request ${o.method} ${o.url}`),o.request.retryCount<=2?(t.info(`Retrying af\
ter ${s} seconds!`),!0):!1),onSecondaryRateLimit:(s,o)=>{t.warn(`Secondary quota detected for request ${o.method} ${o.url}`)}};if(!r)return i;let n=new cs.default.IORedisConnection({client:await gE(e)});
return n.on("error",s=>{t.error(Object.assign(s,{source:"bottleneck"}))}),i.Bottleneck=cs.default,i.connection=n,i}var $f=null;async function gE({redisConfig:e}){if($f??=(await tt("ioredis@5.9.3",{onlyPackageRunner:!0})).
Redis,e)return new $f(e)}async function Bf(e){let t=e.githubToken?{token:e.githubToken,request:K.defaults({request:{fetch:e.request?.fetch}})}:{cache:e.cache,appId:e.appId,privateKey:e.privateKey,request:K.defaults({request:{
fetch:e.request?.fetch}})},r=e.log.child({name:"octokit"}),i=await Nf({log:r,redisConfig:e.redisConfig}),n={log:r,auth:t};return e.request&&(n.request=e.request),e.baseUrl&&(n.baseUrl=e.baseUrl),i&&(n.
throttle=i),e.Octokit.defaults(s=>{let o=Object.assign({},n,s,{auth:s.auth?Object.assign({},n.auth,s.auth):n.auth});return s.throttle&&(o.throttle=Object.assign({},n.throttle,s.throttle)),o})}function Mf(e){return t=>{let r=t instanceof AggregateError?t.errors:[t],i=t.event;for(let n of r){let s=(n.message||"").toLowerCase();if(s.includes("x-hub-signature-256")){e.error(n,"Go to https://gi\
thub.com/settings/apps/YOUR_APP and verify that the Webhook secret matches the value of the WEBHOOK_SECRET environment variable.");continue}if(s.includes("pem")||s.includes("json web token")){e.error(
n,"Your private key (a .pem file or PRIVATE_KEY environment variable) or APP_ID is incorrect. Go to https://github.com/settings/apps/YOUR_APP, verify that APP_ID is set correctly, and generate a new P\
EM file if necessary.");continue}e.child({name:"event",id:i?.id}).error(n)}}}async function Ff(e,t){let r=await e.octokit.auth({type:"event-octokit",event:t}),i=e.log.child({name:"event",id:t.id});return new pt(t,r,i)}function zf(e){let t=new so({log:e.log,secret:e.webhookSecret,transform:r=>Ff(e,r)});return t.onError(Mf(e.log)),t}var Uf=Se(Kf(),1);var zr="/api/github/webhooks",Vf="development";var Yf=0,RE=1,Wr=2,Ue=class{static defaults(t){return class extends this{constructor(...i){let n=i[0]||{};super(Object.assign({},t,n))}}}#e;constructor(t={}){if(!t.githubToken){if(!t.appId)throw new Error(
"appId option is required");if(!t.privateKey)throw new Error("privateKey option is required")}this.#e={initializationState:Yf,initializedPromise:ni(),initEventListeners:[],cache:null,octokit:null,webhooks:null,
log:t.log||null,logFormat:t.logFormat||"pretty",logLevelInString:t.logLevelInString||!1,logLevel:t.logLevel||"warn",logMessageKey:t.logMessageKey,sentryDsn:t.sentryDsn,githubToken:t.githubToken,appId:Number.
parseInt(t.appId,10),privateKey:t.privateKey,host:t.host,port:t.port,OctokitBase:t.Octokit||at,baseUrl:t.baseUrl,redisConfig:t.redisConfig,webhookPath:t.webhookPath||zr,webhookSecret:t.secret||Vf,request:t.
request,server:t.server},this.#l().catch(()=>{})}async#l(){if(this.#e.initializationState!==Yf)return this.#e.initializedPromise.promise;this.#e.initializationState=RE;try{this.#e.cache=new Qe(15e3,1e3*
60*59),this.#e.log=this.#e.log||await xr({logFormat:this.#e.logFormat,logLevelInString:this.#e.logLevelInString,level:this.#e.logLevel,logMessageKey:this.#e.logMessageKey,sentryDsn:this.#e.sentryDsn}),
this.#e.log=this.#e.log.child({name:"probot"});let t=await Bf({githubToken:this.#e.githubToken,Octokit:this.#e.OctokitBase,appId:this.#e.appId,privateKey:this.#e.privateKey,cache:this.#e.cache,log:this.#e.
log,redisConfig:this.#e.redisConfig,baseUrl:this.#e.baseUrl,request:this.#e.request});this.#e.octokit=new t,this.#e.webhooks=zf({log:this.#e.log,octokit:this.#e.octokit,webhookSecret:this.#e.webhookSecret}),
this.#e.initializationState=Wr;for(let[r,i,n]of this.#e.initEventListeners)switch(r){case"on":this.#e.webhooks.on(n,i);break;case"onAny":this.#e.webhooks.onAny(i);break;case"onError":this.#e.webhooks.
onError(i);break}this.#e.initEventListeners.length=0,this.#e.initializedPromise.resolve()}catch(t){this.#e.log?this.#e.log.error({err:t},"Failed to initialize Probot"):console.error("Failed to initial\
ize Probot",t),this.#e.initializedPromise.reject(t)}finally{return this.#e.initializedPromise.promise}}async getNodeMiddleware({log:t,path:r}={}){return await this.#l(),no(this.#e.webhooks,{log:t||this.#e.
log,path:r||this.#e.webhookPath})}async auth(t){return await this.#l(),await oo({log:this.#e.log,octokit:this.#e.octokit,installationId:t})}async load(t,r={cwd:process.cwd()}){if(await this.#e.initializedPromise.
promise,typeof r.addHandler!="function"&&(r.addHandler=this.#e.server?this.#e.server.addHandler.bind(this.#e.server):()=>{throw new Error("No server instance")}),Array.isArray(t)){for(let i of t)await this.
load(i,r);return}await t(this,r)}get log(){return this.#e.log}on=(t,r)=>{if(Array.isArray(t))for(let i of t)qt(i,{onUnknownEventName:"ignore"});else qt(t,{onUnknownEventName:"ignore"});if(this.#e.initializationState!==
Wr){this.#e.initEventListeners.push(["on",r,t]);return}this.#e.webhooks.on(t,r)};onAny=t=>{if(this.#e.initializationState!==Wr){this.#e.initEventListeners.push(["onAny",t]);return}this.#e.webhooks.onAny(
t)};onError=t=>{if(this.#e.initializationState!==Wr){this.#e.initEventListeners.push(["onError",t]);return}this.#e.webhooks.onError(t)};async ready(){return await this.#e.initializedPromise.promise,this}async receive(t){
await this.#e.initializedPromise.promise,this.#e.log.debug({event:t},"Webhook received"),await this.#e.webhooks.receive(t)}static get version(){return ot}get version(){return ot}get webhooks(){return this.#e.
webhooks}get webhookPath(){return this.#e.webhookPath}};var IE=Se(Rs(),1);var Qf=new TextDecoder("utf-8",{fatal:!1}),SA=Qf.decode.bind(Qf);import{resolve as Xf}from"node:path";import{existsSync as jE,readdirSync as qE,readFileSync as Zf}from"node:fs";var DE="0.0.0-development",td="-----BEGIN RSA PRIVATE KEY-----",rd="-----END RSA PRIVATE\
 KEY-----",id="-----BEGIN PRIVATE KEY-----",nd="-----END PRIVATE KEY-----";function $E(e){return e.includes(td)&&e.includes(rd)}function NE(e){return e.includes(id)&&e.includes(nd)}function Hr(e={}){let t=e.
env||process.env,r=e.cwd||process.cwd();if(e.filepath)return Zf(Xf(r,e.filepath),"utf-8");if(t.PRIVATE_KEY){let n=t.PRIVATE_KEY;if(BE(n)&&(n=Buffer.from(n,"base64").toString()),n.indexOf("\\n")!==-1&&
(n=n.replace(/\\n/g,`
`)),$E(n))return n.indexOf(`
`)===-1&&(n=ed({privateKey:n,begin:td,end:rd})),n;if(NE(n))return n.indexOf(`
`)===-1&&(n=ed({privateKey:n,begin:id,end:nd})),n;throw new Error('[@probot/get-private-key] The contents of "env.PRIVATE_KEY" could not be validated. Please check to ensure you have copied the conten\
ts of the .pem file correctly.')}if(t.PRIVATE_KEY_PATH){let n=Xf(r,t.PRIVATE_KEY_PATH);if(jE(n))return Zf(n,"utf-8");throw new Error(`[@probot/get-private-key] Private key does not exists at path: "${t.
PRIVATE_KEY_PATH}". Please check to ensure that "env.PRIVATE_KEY_PATH" is correct.`)}let i=qE(r).filter(n=>n.endsWith(".pem"));if(i.length>1){let n=i.join(", ");throw new Error(`[@probot/get-private-k\
ey] More than one file found: "${n}". Set { filepath } option or set one of the environment variables: PRIVATE_KEY, PRIVATE_KEY_PATH`)}else if(i[0])return Hr({filepath:i[0],cwd:r});return null}function BE(e){
return Buffer.from(e,"base64").toString("base64")===e}function ed({privateKey:e,begin:t,end:r}){let i=e.length-t.length-r.length-2,n=e.substr(t.length+1,i);return`${t}
${n.trim().replace(/\s+/g,`
`)}
${r}`}Hr.VERSION=DE;var fs={kind:"tracking"},zE=/assigned|review_request|milestoned|locked|auto_merge|queued/,od=({head:e,number:t,base:r})=>({kind:"commit",sha:e.sha,pull:t,base:r.ref});function hs({pull_request:e,action:t=""}){
return!e||zE.test(t)?[]:e.merged_at?t==="closed"?[{kind:"merged",number:e.number},fs]:[]:[od(e)]}function Gr({repository:e},{head_sha:t,head_branch:r,pull_requests:i},n){let s=i?.find(a=>a?.head.sha===
t&&a.base.repo?.id===e?.id),o=s?od(s):{kind:"commit",sha:t};return n&&r===e?.default_branch?[o,fs]:[o]}function WE({issue:e,comment:t,changes:r,sender:i,action:n}){if(!e||!t)return[];let s=[t.body,r?.
body?.from??""];return(s.some(a=>Ps(a)||ei(a))?i?.type==="Bot"&&n!=="deleted":!s.some(a=>Is(a)||/(```|~~~).*doneness/i.test(a)))?[]:[{kind:e.pull_request?"pull":"issue",number:e.number}]}function HE({
issue:e,changes:t,label:r,sender:i,action:n}){return!e||i?.type==="Bot"&&n!=="closed"?[]:[e.body??"",t?.body?.from??""].some(ei)||[...e.labels??[],r].some(o=>o?.name===Ls)?[{kind:"issue",number:e.number}]:
[]}function GE(e){let{check_run:t,action:r}=e,i=r==="rerequested"||r==="requested_action";return!t||t.name===ti&&!i?[]:Gr(e,{...t.check_suite,...t},r==="completed")}var sd={pull_request:hs,pull_request_target:hs,
pull_request_review:e=>e.action==="submitted"&&e.review?.state==="commented"?[]:hs(e),issue_comment:WE,issues:HE,check_run:GE,check_suite:e=>e.check_suite&&e.action==="rerequested"?Gr(e,e.check_suite,
!1):[],workflow_run:e=>e.workflow_run?Gr(e,e.workflow_run,e.action==="completed"):[],status:e=>e.sha&&e.context?.toLowerCase()!==ti?Gr(e,{head_sha:e.sha},!0):[],deployment_status:({deployment:e})=>e?[
{kind:"commit",sha:e.sha},fs]:[],merge_group:({merge_group:e,action:t})=>e&&t==="checks_requested"?[{kind:"commit",sha:e.head_sha}]:[],schedule:()=>[{kind:"sweep"}],workflow_dispatch:()=>[{kind:"sweep"}]},
ad=(e,t)=>Object.hasOwn(sd,e)?sd[e]?.(t)??[]:[];var ld=e=>new Bs({client:e,owner:"",repo:"",patienceMs:0});async function cd(e,t){let r=await ld(await e.auth()).list("GET /app/installations",{},i=>i.filter(n=>!n.suspended_at).map(({id:n})=>n));for(let i of r)
try{let n=await ld(await e.auth(i)).list("GET /installation/repositories",{},s=>s.repositories.map(({owner:o,name:a,archived:l})=>({owner:o.login,repo:a,archived:l})));for(let{archived:s,...o}of n)s||
await t({installation:i,...o,key:{kind:"sweep"}})}catch(n){e.log.warn({installation:i},Ae(n))}}var ht=({owner:e,repo:t,key:r})=>`${e}/${t}/${Ns(r)}`,ud=6,hd=e=>250*4**(e-1);var KE=4;function fd(e,t){let r=new Map,i=new Map,n=!1;function s(l,c,u){clearTimeout(l.timer),l.state=c,l.timer=n?void 0:setTimeout(()=>o(l),u)}function o(l){let{installation:c}=l.job,u=i.get(c)??new Cs(
{concurrency:KE}).on("idle",()=>i.delete(c));i.set(c,u),Object.assign(l,{state:"waiting",timer:void 0}),u.add(()=>a(l))}async function a(l){Object.assign(l,{state:"running",again:!1});let c=await e(l.
job);l.attempt=c?l.attempt+1:0,l.again?s(l,"waiting",t):c&&l.attempt<ud?s(l,"retrying",Math.max(c.retryAfterMs,hd(l.attempt))):r.delete(ht(l.job))}return{add(l){let c=r.get(ht(l)),u=c??{job:l,state:"w\
aiting",again:!1,attempt:0};return r.set(ht(l),u),u.job={...l,key:{...u.job.key,...l.key}},u.state==="running"?u.again=!0:(!c||u.state==="retrying")&&s(u,"waiting",t),Promise.resolve()},backlog(){let l=[
...r.values()].filter(({state:c})=>c==="retrying").length;return Promise.resolve({pending:r.size-l,retrying:l})},async close(){n=!0;for(let l of r.values())clearTimeout(l.timer),l.timer&&l.state==="wa\
iting"&&o(l);await Promise.all([...i.values()].map(l=>l.onIdle()))}}}import{createPrivateKey as UE}from"node:crypto";var dd=["trace","debug","info","warn","error","fatal"];function Kr(e,t,r,i,n){let s=e[t]?.trim()?Number(e[t]):r;if(Number.isInteger(s)&&s>=i&&s<=n)return s;throw new Ee(`${t} cannot be ${Zr(e[t]||"emp\
ty")}.`,`Set it to a whole number from ${i} to ${n}.`)}function VE(e){let t="Set PRIVATE_KEY to the App's key, or PRIVATE_KEY_PATH to its .pem file.";if(!e.PRIVATE_KEY&&!e.PRIVATE_KEY_PATH)throw new Ee(
"The App has no private key.",t);try{let r=Hr({env:e})??"";return UE(r),r}catch(r){throw new Ee(`The App's private key cannot be read (${Ae(r).split(`
`)[0]}).`,t)}}function pd(e){let t=e.WEBHOOK_SECRET??"";if(t.trim()===""||t==="development")throw new Ee("WEBHOOK_SECRET is not set, or is Probot's public default.","Set it to the webhook secret in th\
e App's settings on GitHub.");if(!e.APP_ID)throw new Ee("APP_ID is not set.","Set it to the number on the App's settings page.");let r=e.LOG_LEVEL?.toLowerCase()||"info",i=dd.find(n=>n===r);if(!i)throw new Ee(
`LOG_LEVEL cannot be ${Zr(r)}.`,As(r,dd));return{appId:Kr(e,"APP_ID",0,1,Number.MAX_SAFE_INTEGER),privateKey:VE(e),secret:t,baseUrl:e.GITHUB_API_URL?.replace(/\/+$/,"")||(e.GHE_HOST?`${e.GHE_PROTOCOL||
"https"}://${e.GHE_HOST}/api/v3`:void 0),host:e.HOST||void 0,port:Kr(e,"PORT",3e3,0,65535),webhookPath:e.WEBHOOK_PATH||"/api/github/webhooks",logLevel:i,logFormat:e.LOG_FORMAT==="pretty"?"pretty":"jso\
n",coalesceMs:Kr(e,"DONENESS_COALESCE_MS",1e3,0,6e4),sweepMs:Kr(e,"DONENESS_SWEEP_SECONDS",600,1,86400)*Ct}}import{channel as YE,tracingChannel as JE}from"node:diagnostics_channel";var te=YE("lru-cache:metrics"),Pt=JE("lru-cache"),QE=typeof performance=="object"&&performance&&typeof performance.now=="functi\
on"?performance:Date,ds=()=>te.hasSubscribers||Pt.hasSubscribers,md=Object.freeze({}),yd=new Set,gd=typeof process=="object"&&process?process:{},XE=(e,t,r,i)=>{typeof gd.emitWarning=="function"?gd.emitWarning(
e,t,r,i):console.error(`[${r}] ${t}: ${e}`)},ZE=e=>!yd.has(e),we=e=>!!e&&e===Math.floor(e)&&e>0&&isFinite(e),_d=e=>we(e)?e<=256?Uint8Array:e<=2**16?Uint16Array:e<=2**32?Uint32Array:e<=2**53-1?Ur:null:
null,Ur=class extends Array{constructor(e){super(e),this.fill(0)}},ex=class Lt{heap;length;static#e=!1;static create(t){let r=_d(t);if(!r)return[];Lt.#e=!0;let i=new Lt(t,r);return Lt.#e=!1,i}constructor(t,r){
if(!Lt.#e)throw TypeError("instantiate Stack using Stack.create(n)");this.heap=new r(t),this.length=0}push(t){this.heap[this.length++]=t}pop(){return this.heap[--this.length]}},ps=class bd{#e;#l;#y;#L;#_;#N;#B;#v;get perf(){
return this.#v}ttl;ttlResolution;ttlAutopurge;updateAgeOnGet;updateAgeOnHas;allowStale;noDisposeOnSet;noUpdateTTL;maxEntrySize;sizeCalculation;noDeleteOnFetchRejection;noDeleteOnStaleGet;allowStaleOnFetchAbort;allowStaleOnFetchRejection;ignoreFetchAbort;staleFetchTimeout;backgroundFetchSize;#s;#f=0;#w;#o;#i;#t;#u;#p;#a;#n;#S;#c;#E;#x;#m;#g;#b;#M;#h;#I;static unsafeExposeInternals(t){
return{starts:t.#x,ttls:t.#m,autopurgeTimers:t.#g,sizes:t.#E,keyMap:t.#o,keyList:t.#i,valList:t.#t,next:t.#u,prev:t.#p,get head(){return t.#a},get tail(){return t.#n},free:t.#S,isBackgroundFetch:r=>t.#r(
r),backgroundFetch:(r,i,n,s)=>t.#W(r,i,n,s),moveToTail:r=>t.#$(r),indexes:r=>t.#T(r),rindexes:r=>t.#A(r),isStale:r=>t.#d(r)}}get max(){return this.#e}get maxSize(){return this.#l}get calculatedSize(){
return this.#w}get size(){return this.#s}get fetchMethod(){return this.#N}get memoMethod(){return this.#B}get dispose(){return this.#y}get onInsert(){return this.#L}get disposeAfter(){return this.#_}constructor(t){
let{max:r=0,ttl:i=0,ttlResolution:n=1,ttlAutopurge:s,updateAgeOnGet:o,updateAgeOnHas:a,allowStale:l,dispose:c,onInsert:u,disposeAfter:h,noDisposeOnSet:m,noUpdateTTL:p,maxSize:d=0,maxEntrySize:g=0,sizeCalculation:y,
fetchMethod:S,memoMethod:b,noDeleteOnFetchRejection:x,noDeleteOnStaleGet:T,allowStaleOnFetchRejection:R,allowStaleOnFetchAbort:L,ignoreFetchAbort:I,staleFetchTimeout:q=0,backgroundFetchSize:C=1,perf:j}=t;
if(C!==0&&!we(C))throw TypeError("backgroundFetchSize must be a nonnegative integer");if(this.backgroundFetchSize=C,j!==void 0&&typeof j?.now!="function")throw TypeError("perf option must have a now()\
 method if specified");if(this.#v=j??QE,r!==0&&!we(r))throw TypeError("max option must be a nonnegative integer");let H=r?_d(r):Array;if(!H)throw Error("invalid max value: "+r);if(this.#e=r,this.#l=d,
this.maxEntrySize=g===0?this.#l:g,this.sizeCalculation=y,this.sizeCalculation){if(!this.#l&&!this.maxEntrySize)throw TypeError("cannot set sizeCalculation without setting maxSize or maxEntrySize");if(typeof this.
sizeCalculation!="function")throw TypeError("sizeCalculation set to non-function")}if(b!==void 0&&typeof b!="function")throw TypeError("memoMethod must be a function if defined");if(this.#B=b,S!==void 0&&
typeof S!="function")throw TypeError("fetchMethod must be a function if specified");this.#N=S,this.#M=!!S,this.#o=new Map;let F=[];if(F.length=r,F.fill(void 0),this.#i=F,this.#t=F.slice(),this.#u=new H(
r),this.#p=new H(r),this.#a=0,this.#n=0,this.#S=ex.create(r),this.#s=0,this.#w=0,typeof c=="function"&&(this.#y=c),typeof u=="function"&&(this.#L=u),typeof h=="function"?(this.#_=h,this.#c=[]):(this.#_=
void 0,this.#c=void 0),this.#b=!!this.#y,this.#I=!!this.#L,this.#h=!!this.#_,this.noDisposeOnSet=!!m,this.noUpdateTTL=!!p,this.noDeleteOnFetchRejection=!!x,this.allowStaleOnFetchRejection=!!R,this.allowStaleOnFetchAbort=
!!L,this.ignoreFetchAbort=!!I,this.staleFetchTimeout=q,q!==0&&!we(q))throw TypeError("staleFetchTimeout must be a positive integer if specified");if(this.maxEntrySize!==0){if(this.#l!==0&&!we(this.#l))
throw TypeError("maxSize must be a positive integer if specified");if(!we(this.maxEntrySize))throw TypeError("maxEntrySize must be a positive integer if specified");if(this.#l!==0&&this.maxEntrySize>this.#l)
throw TypeError("maxEntrySize cannot be larger than maxSize");this.#J()}if(this.allowStale=!!l,this.noDeleteOnStaleGet=!!T,this.updateAgeOnGet=!!o,this.updateAgeOnHas=!!a,this.ttlResolution=we(n)||n===
0?n:1,this.ttlAutopurge=!!s,this.ttl=i,i!==0){if(!we(i))throw TypeError("ttl must be a positive integer if specified");this.#H()}if(this.#e===0&&this.ttl===0&&this.#l===0)throw TypeError("At least one\
 of max, maxSize, or ttl is required");if(!this.ttlAutopurge&&!this.#e&&!this.#l){let k="LRU_CACHE_UNBOUNDED";ZE(k)&&(yd.add(k),XE("TTL caching without ttlAutopurge, max, or maxSize can result in unbo\
unded memory consumption.","UnboundedCacheWarning",k,bd))}}getRemainingTTL(t){return this.#o.has(t)?1/0:0}#H(){let t=new Ur(this.#e),r=new Ur(this.#e);this.#m=t,this.#x=r;let i=this.ttlAutopurge?Array.
from({length:this.#e}):void 0;this.#g=i,this.#F=(l,c,u=this.#v.now())=>{r[l]=c===0?0:u,t[l]=c,n(l,c)},this.#C=l=>{r[l]=t[l]===0?0:this.#v.now(),n(l,t[l])};let n=this.ttlAutopurge?(l,c)=>{if(i?.[l]&&(clearTimeout(
i[l]),i[l]=void 0),c&&c!==0&&i){let u=Math.min(c+1,2147483647),h=setTimeout(()=>{this.#d(l)?(this.#V(l),i[l]=void 0):n(l,a(l)||1)},u);h.unref&&h.unref(),i[l]=h}}:()=>{};this.#O=(l,c)=>{if(t[c]){let u=t[c],
h=r[c];l.ttl=u,l.start=h,l.now=s||o(),l.remainingTTL=u-(l.now-h)}};let s=0,o=()=>{let l=this.#v.now();if(this.ttlResolution>0){s=l;let c=setTimeout(()=>s=0,this.ttlResolution);c.unref&&c.unref()}return l};
this.getRemainingTTL=l=>{let c=this.#o.get(l);return c===void 0?0:a(c)};let a=l=>{let c=t[l];if(!c)return 1/0;let u=r[l];return c-((s||o())-u)};this.#d=l=>{let c=r[l],u=t[l];return!!u&&(s||o())-c>u}}#C=()=>{};#O=()=>{};#F=()=>{};#d=()=>!1;#J(){
let t=new Ur(this.#e);this.#w=0,this.#E=t,this.#R=r=>{this.#w-=t[r],t[r]=0},this.#G=(r,i,n,s)=>{if(!we(n)){if(this.#r(i))return this.backgroundFetchSize;if(s){if(typeof s!="function")throw TypeError("\
sizeCalculation must be a function");if(n=s(i,r),!we(n))throw TypeError("sizeCalculation return invalid (expect positive integer)")}else throw TypeError("invalid size value (must be positive integer).\
 When maxSize or maxEntrySize is used, sizeCalculation or size must be set.")}return n},this.#j=(r,i,n)=>{if(t[r]=i,this.#l){let s=this.#l-t[r];for(;this.#w>s;)this.#z(!0)}this.#w+=t[r],n&&(n.entrySize=
i,n.totalCalculatedSize=this.#w)}}#R=t=>{};#j=(t,r,i)=>{};#G=(t,r,i,n)=>{if(i||n)throw TypeError("cannot set size without setting maxSize or maxEntrySize on cache");return 0};*#T({allowStale:t=this.allowStale,
once:r=!0}={}){if(this.#s){let i=this.#f,n=[],s;for(let o=this.#n;this.#q(o);){let a=!1;if(r&&(s===void 0&&i!==this.#f&&(s=new Set(n)),s===void 0?n.push(o):s.has(o)?a=!0:s.add(o)),a||!t&&this.#d(o)||(yield o),
o===this.#a)break;o=this.#p[o]}}}*#A({allowStale:t=this.allowStale,once:r=!0}={}){if(this.#s){let i=this.#f,n=[],s;for(let o=this.#a;this.#q(o);){let a=!1;r&&(s===void 0&&i!==this.#f&&(s=new Set(n)),s===
void 0?n.push(o):s.has(o)?a=!0:s.add(o));let l=o===this.#n;if(a||!t&&this.#d(o)||(yield o),o!==this.#n)o=this.#u[o];else{if(l||!r)break;o=this.#a}}}}#q(t){return t!==void 0&&this.#o.get(this.#i[t])===
t}*entries(){for(let t of this.#T())this.#t[t]!==void 0&&this.#i[t]!==void 0&&!this.#r(this.#t[t])&&(yield[this.#i[t],this.#t[t]])}*rentries(){for(let t of this.#A())this.#t[t]!==void 0&&this.#i[t]!==
void 0&&!this.#r(this.#t[t])&&(yield[this.#i[t],this.#t[t]])}*keys(){for(let t of this.#T()){let r=this.#i[t];r!==void 0&&!this.#r(this.#t[t])&&(yield r)}}*rkeys(){for(let t of this.#A()){let r=this.#i[t];
r!==void 0&&!this.#r(this.#t[t])&&(yield r)}}*values(){for(let t of this.#T())this.#t[t]!==void 0&&!this.#r(this.#t[t])&&(yield this.#t[t])}*rvalues(){for(let t of this.#A())this.#t[t]!==void 0&&!this.#r(
this.#t[t])&&(yield this.#t[t])}[Symbol.iterator](){return this.entries()}[Symbol.toStringTag]="LRUCache";find(t,r={}){for(let i of this.#T()){let n=this.#t[i],s=this.#r(n)?n.__staleWhileFetching:n;if(s!==
void 0&&t(s,this.#i[i],this))return this.#D(this.#i[i],r)}}forEach(t,r=this){if(!this.#s)return;let i=this.allowStale,n=this.#f,s=[],o;for(let a=this.#n;this.#q(a);){let l=!1;if(o===void 0&&n!==this.#f&&
(o=new Set(s)),o===void 0?s.push(a):o.has(a)?l=!0:o.add(a),!l&&(i||!this.#d(a))){let c=this.#t[a],u=this.#r(c)?c.__staleWhileFetching:c;u!==void 0&&t.call(r,u,this.#i[a],this)}if(a===this.#a)break;a=this.#p[a]}}rforEach(t,r=this){
if(!this.#s)return;let i=this.allowStale,n=this.#f,s=[],o;for(let a=this.#a;this.#q(a);){let l=!1;o===void 0&&n!==this.#f&&(o=new Set(s)),o===void 0?s.push(a):o.has(a)?l=!0:o.add(a);let c=a===this.#n;
if(!l&&(i||!this.#d(a))){let u=this.#t[a],h=this.#r(u)?u.__staleWhileFetching:u;h!==void 0&&t.call(r,h,this.#i[a],this)}if(a!==this.#n)a=this.#u[a];else{if(c)break;a=this.#a}}}purgeStale(){let t=!1;for(let r of this.#A(
{allowStale:!0,once:!1}))this.#d(r)&&(this.#V(r),t=!0);return t}info(t){let r=this.#o.get(t);if(r===void 0)return;let i=this.#t[r],n=this.#r(i)?i.__staleWhileFetching:i;if(n===void 0)return;let s={value:n};
if(this.#m&&this.#x){let o=this.#m[r];if(o){let a=this.#x[r];s.ttl=o-(this.#v.now()-a),s.start=Date.now()}}return this.#E&&(s.size=this.#E[r]),s}dump(){let t=[];for(let r of this.#T({allowStale:!0})){
let i=this.#i[r],n=this.#t[r],s=this.#r(n)?n.__staleWhileFetching:n;if(s===void 0||i===void 0)continue;let o={value:s};if(this.#m&&this.#x){o.ttl=this.#m[r];let a=this.#v.now()-this.#x[r];o.start=Math.
floor(Date.now()-a)}this.#E&&(o.size=this.#E[r]),t.unshift([i,o])}return t}load(t){this.clear();for(let[r,i]of t){let n={...i};if(n.start){let s=Date.now()-n.start;n.start=this.#v.now()-s}this.#P(r,i.
value,n)}}set(t,r,i=md){let{status:n=te.hasSubscribers?{}:void 0}=i;n&&(n.op="set",n.key=t,r!==void 0&&(n.value=r),n.cache=this);let s=this.#P(t,r,i,void 0,n);return n&&te.hasSubscribers&&te.publish(n),
s}#P(t,r,i,n,s=i.status){let{ttl:o=this.ttl,start:a,noDisposeOnSet:l=this.noDisposeOnSet,sizeCalculation:c=this.sizeCalculation}=i,u=this.#r(r);if(r===void 0)return s&&(s.set="deleted"),this.delete(t),
this;let{noUpdateTTL:h=this.noUpdateTTL}=i;s&&!u&&(s.value=r);let m=this.#G(t,r,i.size||0,c,s);if(this.maxEntrySize&&m>this.maxEntrySize)return this.#k(t,"set"),s&&(s.set="miss",s.maxEntrySizeExceeded=
!0),this;let p=this.#s===0?void 0:this.#o.get(t);if(p===void 0)p=this.#s===0?this.#n:this.#S.length===0?this.#s===this.#e?this.#z(!1):this.#s:this.#S.pop(),this.#i[p]=t,this.#t[p]=r,this.#o.set(t,p),this.#u[this.#n]=
p,this.#p[p]=this.#n,this.#n=p,this.#s++,this.#j(p,m,s),s&&(s.set="add"),h=!1,this.#I&&!u&&this.#L?.(r,t,"add");else{this.#$(p);let d=this.#t[p];if(r!==d){if(this.#r(d)){if(d!==n&&d.__abortController.
abort(Error("replaced")),d.__staleWhileFetching===void 0&&(h=!1),!l){let{__staleWhileFetching:g}=d;g!==void 0&&g!==r&&(this.#b&&this.#y?.(g,t,"set"),this.#h&&this.#c?.push([g,t,"set"]))}}else l||(this.#b&&
this.#y?.(d,t,"set"),this.#h&&this.#c?.push([d,t,"set"]));if(this.#R(p),this.#j(p,m,s),this.#t[p]=r,!u){let g=d&&this.#r(d)?d.__staleWhileFetching:d,y=g===void 0?"add":r===g?"update":"replace";s&&(s.set=
y,g!==void 0&&(s.oldValue=g)),this.#I&&this.onInsert?.(r,t,y)}}else u||(this.#R(p),this.#j(p,m,s),s&&(s.set="update"),this.#I&&this.onInsert?.(r,t,"update"))}if(o!==0&&!this.#m&&this.#H(),this.#m&&(h||
this.#F(p,o,a),s&&this.#O(s,p)),this.#h&&this.#c){let d=this.#c,g;for(;g=d?.shift();)this.#_?.(...g)}return this}pop(){try{for(;this.#s;){let t=this.#t[this.#a];if(this.#z(!0),this.#r(t)){if(t.__staleWhileFetching!==
void 0)return t.__staleWhileFetching}else if(t!==void 0)return t}}finally{if(this.#h&&this.#c){let t=this.#c,r;for(;r=t?.shift();)this.#_?.(...r)}}}#z(t){let r=this.#a;this.#f++;let i=this.#i[r],n=this.#t[r],
s=this.#r(n);s&&n.__abortController.abort(Error("evicted"));let o=s?n.__staleWhileFetching:n;return(this.#b||this.#h)&&o!==void 0&&(this.#b&&this.#y?.(o,i,"evict"),this.#h&&this.#c?.push([o,i,"evict"])),
this.#R(r),this.#g?.[r]&&(clearTimeout(this.#g[r]),this.#g[r]=void 0),t&&(this.#i[r]=void 0,this.#t[r]=void 0,this.#S.push(r)),this.#s===1?(this.#a=this.#n=0,this.#S.length=0):this.#a=this.#u[r],this.#o.
delete(i),this.#s--,r}has(t,r={}){let{status:i=te.hasSubscribers?{}:void 0}=r;i&&(i.op="has",i.key=t,i.cache=this);let n=this.#Q(t,r,i);return te.hasSubscribers&&te.publish(i),n}#Q(t,r={},i=r.status){
let{updateAgeOnHas:n=this.updateAgeOnHas}=r,s=this.#o.get(t);if(s!==void 0){let o=this.#t[s];if(this.#r(o)&&o.__staleWhileFetching===void 0)return!1;if(this.#d(s))i&&(i.has="stale",this.#O(i,s));else return n&&
this.#C(s),i&&(i.has="hit",this.#O(i,s)),!0}else i&&(i.has="miss");return!1}peek(t,r={}){let{status:i=ds()?{}:void 0}=r;i&&(i.op="peek",i.key=t,i.cache=this);let n=this.#X(t,r,i);return te.hasSubscribers&&
te.publish(i),n}#X(t,r,i=r.status){let{allowStale:n=this.allowStale}=r,s=this.#o.get(t);if(s===void 0||!n&&this.#d(s)){i&&(i.peek=s===void 0?"miss":"stale");return}let o=this.#t[s],a=this.#r(o)?o.__staleWhileFetching:
o;return i&&(a===void 0?i.peek="miss":(i.peek="hit",i.value=a)),a}#W(t,r,i,n){let s=r===void 0?void 0:this.#t[r];if(this.#r(s))return s;let o=new AbortController,{signal:a}=i,l=()=>o.abort(a?.reason),
c,u=()=>{a?.removeEventListener("abort",l),c&&o.signal.removeEventListener("abort",c)};a?.aborted?o.abort(a.reason):a?.addEventListener("abort",l);let h={signal:o.signal,options:i,context:n},m=!1,p,d=(T,R=!1)=>{
if(!p)return queueMicrotask(()=>d(T,R)),T;if(m&&!R)return i.status&&(i.status.fetchTimedOut=!0,i.status.returnedStale=!0),p.__staleWhileFetching;u();let{aborted:L}=o.signal,I=i.ignoreFetchAbort&&T!==void 0,
q=i.ignoreFetchAbort||!!(i.allowStaleOnFetchAbort&&T!==void 0);if(i.status&&(L&&!R?(i.status.fetchAborted=!0,i.status.fetchError=o.signal.reason,I&&(i.status.fetchAbortIgnored=!0)):i.status.fetchResolved=
!0),L&&!I&&!R)return y(o.signal.reason,q);let C=p,j=this.#t[r];return(j===p||j===void 0&&I&&R)&&(T===void 0?C.__staleWhileFetching===void 0?this.#k(t,"fetch"):this.#t[r]=C.__staleWhileFetching:(i.status&&
(i.status.fetchUpdated=!0),this.#P(t,T,h.options,C))),T},g=T=>(u(),i.status&&(i.status.fetchRejected=!0,i.status.fetchError=T),y(T,!1)),y=(T,R)=>{let{aborted:L}=o.signal,I=L&&i.allowStaleOnFetchAbort,
q=I||i.allowStaleOnFetchRejection,C=q||i.noDeleteOnFetchRejection,j=p;if(this.#t[r]===p&&(!C||j.__staleWhileFetching===void 0&&!(R&&I)?this.#k(t,"fetch"):I||(this.#t[r]=j.__staleWhileFetching)),q)return i.
status&&j.__staleWhileFetching!==void 0&&(i.status.returnedStale=!0),j.__staleWhileFetching;if(j.__returned===j)throw T},S=()=>{if(u(),this.#t[r]!==p)return;let T=p;(i.noDeleteOnFetchRejection||i.allowStaleOnFetchRejection)&&
T.__staleWhileFetching!==void 0?this.#t[r]=T.__staleWhileFetching:this.#k(t,"fetch")},b=(T,R)=>{let L=this.#N?.(t,s,h),I,{staleFetchTimeout:q}=i;q&&s!==void 0&&L instanceof Promise&&(I=setTimeout(()=>{
m=!0,T(void 0),T=j=>d(j,!0),R=S},q)).unref&&I.unref(),c=()=>{u(),m||(!i.ignoreFetchAbort||i.allowStaleOnFetchAbort)&&(clearTimeout(I),T(void 0),i.allowStaleOnFetchAbort&&(T=j=>d(j,!0),R=S))};let C=c;o.
signal.addEventListener("abort",C),o.signal.aborted&&C(),L&&L instanceof Promise?L.then(j=>{clearTimeout(I),T(j===void 0?void 0:j)},j=>{clearTimeout(I),R(j)}):T(L===void 0?void 0:L)};i.status&&(i.status.
fetchDispatched=!0),p=new Promise(b).then(d,g);let x=Object.assign(p,{__abortController:o,__staleWhileFetching:s,__returned:void 0});return r===void 0?(this.#P(t,x,{...h.options,status:void 0,ttl:0}),
r=this.#o.get(t)):this.#t[r]=x,x}#r(t){if(!this.#M)return!1;let r=t;return!!r&&r instanceof Promise&&Object.hasOwn(r,"__staleWhileFetching")&&r.__abortController instanceof AbortController}fetch(t,r={}){
let i=Pt.hasSubscribers,{status:n=ds()?{}:void 0}=r;n&&r.context!==void 0&&(n.context=r.context);let s=this.#K(t,r,n);return n&&i&&(n.trace=!0,Pt.tracePromise(()=>s,n).catch(()=>{})),s}async#K(t,r={},i=r.
status){let{allowStale:n=this.allowStale,updateAgeOnGet:s=this.updateAgeOnGet,noDeleteOnStaleGet:o=this.noDeleteOnStaleGet,ttl:a=this.ttl,noDisposeOnSet:l=this.noDisposeOnSet,size:c=0,sizeCalculation:u=this.
sizeCalculation,noUpdateTTL:h=this.noUpdateTTL,noDeleteOnFetchRejection:m=this.noDeleteOnFetchRejection,allowStaleOnFetchRejection:p=this.allowStaleOnFetchRejection,ignoreFetchAbort:d=this.ignoreFetchAbort,
allowStaleOnFetchAbort:g=this.allowStaleOnFetchAbort,staleFetchTimeout:y=this.staleFetchTimeout,context:S,forceRefresh:b=!1,signal:x}=r;if(i&&(i.op="fetch",i.key=t,b&&(i.forceRefresh=!0),i.cache=this),
!this.#M)return i&&(i.fetch="get"),this.#D(t,{allowStale:n,updateAgeOnGet:s,noDeleteOnStaleGet:o,status:i});let T={allowStale:n,updateAgeOnGet:s,noDeleteOnStaleGet:o,ttl:a,noDisposeOnSet:l,size:c,sizeCalculation:u,
noUpdateTTL:h,noDeleteOnFetchRejection:m,allowStaleOnFetchRejection:p,allowStaleOnFetchAbort:g,ignoreFetchAbort:d,staleFetchTimeout:y,status:i,signal:x},R=this.#o.get(t);if(R===void 0){i&&(i.fetch="mi\
ss");let L=this.#W(t,R,T,S);return L.__returned=L}{let L=this.#t[R];if(this.#r(L)){let j=n&&L.__staleWhileFetching!==void 0;return i&&(i.fetch="inflight",j&&(i.returnedStale=!0)),j?L.__staleWhileFetching:
L.__returned=L}let I=this.#d(R);if(!b&&!I)return i&&(i.fetch="hit"),this.#$(R),s&&this.#C(R),i&&this.#O(i,R),L;let q=this.#W(t,R,T,S),C=q.__staleWhileFetching!==void 0&&n;return i&&(i.fetch=I?"stale":
"refresh",C&&I&&(i.returnedStale=!0)),C?q.__staleWhileFetching:q.__returned=q}}forceFetch(t,r={}){let i=Pt.hasSubscribers,{status:n=ds()?{}:void 0}=r;n&&r.context!==void 0&&(n.context=r.context);let s=this.#Z(
t,r,n);return n&&i&&(n.trace=!0,Pt.tracePromise(()=>s,n).catch(()=>{})),s}async#Z(t,r={},i=r.status){let n=await this.#K(t,r,i);if(n===void 0)throw Error("fetch() returned undefined");return n}memo(t,r={}){
let{status:i=te.hasSubscribers?{}:void 0}=r;i&&(i.op="memo",i.key=t,r.context!==void 0&&(i.context=r.context),i.cache=this);let n=this.#ee(t,r,i);return i&&(i.value=n),te.hasSubscribers&&te.publish(i),
n}#ee(t,r={},i=r.status){let n=this.#B;if(!n)throw Error("no memoMethod provided to constructor");let{context:s,status:o=i,forceRefresh:a,...l}=r;o&&a&&(o.forceRefresh=!0);let c=this.#D(t,l),u=a||c===
void 0;if(o&&(o.memo=u?"miss":"hit",u||(o.value=c)),!u)return c;let h=n(t,c,{options:l,context:s});return o&&(o.value=h),this.#P(t,h,l),h}get(t,r=md){let{status:i=te.hasSubscribers?{}:void 0}=r;i&&(i.
op="get",i.key=t,i.cache=this);let n=this.#D(t,r,i);return i&&(n!==void 0&&(i.value=n),te.hasSubscribers&&te.publish(i)),n}#D(t,r={},i=r.status){let{allowStale:n=this.allowStale,updateAgeOnGet:s=this.
updateAgeOnGet,noDeleteOnStaleGet:o=this.noDeleteOnStaleGet}=r,a=this.#o.get(t);if(a===void 0){i&&(i.get="miss");return}let l=this.#t[a],c=this.#r(l);return i&&this.#O(i,a),this.#d(a)?c?(i&&(i.get="st\
ale-fetching"),n&&l.__staleWhileFetching!==void 0?(i&&(i.returnedStale=!0),l.__staleWhileFetching):void 0):(o||this.#k(t,"expire"),i&&(i.get="stale"),n?(i&&(i.returnedStale=!0),l):void 0):(i&&(i.get=c?
"fetching":"hit"),this.#$(a),s&&this.#C(a),c?l.__staleWhileFetching:l)}#U(t,r){this.#p[r]=t,this.#u[t]=r}#$(t){t!==this.#n&&(this.#f++,t===this.#a?this.#a=this.#u[t]:this.#U(this.#p[t],this.#u[t]),this.#U(
this.#n,t),this.#n=t)}delete(t){return this.#k(t,"delete")}#V(t){let r=this.#i[t],i=this.#t[t];if(!this.#r(i)){this.#k(r,"expire");return}let n=i.__staleWhileFetching;i.__staleWhileFetching=void 0,this.#F(
t,0),this.#b&&this.#y?.(n,r,"expire"),this.#h&&this.#_?.(n,r,"expire")}#k(t,r){te.hasSubscribers&&te.publish({op:"delete",delete:r,key:t,cache:this});let i=!1;if(this.#s!==0){let n=this.#o.get(t);if(n!==
void 0)if(this.#g?.[n]&&(clearTimeout(this.#g[n]),this.#g[n]=void 0),i=!0,this.#f++,this.#s===1)this.#Y(r);else{this.#R(n);let s=this.#t[n],o=this.#r(s);o&&s.__abortController.abort(Error("deleted"));
let a=o?s.__staleWhileFetching:s;if(a!==void 0&&(this.#b||this.#h)&&(this.#b&&this.#y?.(a,t,r),this.#h&&this.#c?.push([a,t,r])),this.#o.delete(t),this.#i[n]=void 0,this.#t[n]=void 0,n===this.#n)this.#n=
this.#p[n];else if(n===this.#a)this.#a=this.#u[n];else{let l=this.#p[n];this.#u[l]=this.#u[n];let c=this.#u[n];this.#p[c]=this.#p[n]}this.#s--,this.#S.push(n)}}if(this.#h&&this.#c?.length){let n=this.#c,
s;for(;s=n?.shift();)this.#_?.(...s)}return i}clear(){return this.#Y("delete")}#Y(t){this.#f++;for(let r of this.#A({allowStale:!0})){let i=this.#t[r],n=this.#r(i);n&&i.__abortController.abort(Error("\
deleted"));let s=n?i.__staleWhileFetching:i;if(s!==void 0){let o=this.#i[r];this.#b&&this.#y?.(s,o,t),this.#h&&this.#c?.push([s,o,t])}}if(this.#o.clear(),this.#t.fill(void 0),this.#i.fill(void 0),this.#m&&
this.#x){this.#m.fill(0),this.#x.fill(0);for(let r of this.#g??[])r!==void 0&&clearTimeout(r);this.#g?.fill(void 0)}if(this.#E&&this.#E.fill(0),this.#a=0,this.#n=0,this.#S.length=0,this.#w=0,this.#s=0,
this.#h&&this.#c){let r=this.#c,i;for(;i=r?.shift();)this.#_?.(...i)}}};var tx=48*1024*1024,rx=2*Ct;function vd(e,t,r){let i={report:"check",app:t,cached:!0,concurrent:!0},n=new ps({maxSize:tx,sizeCalculation:(o,a)=>2*(a.length+JSON.stringify(o).length)}),s=new ps({max:1e4});
return async o=>{let{installation:a,owner:l,repo:c,key:u}=o;if(s.has(a))return{retryAfterMs:s.getRemainingTTL(a)};let h={job:ht(o)},p=Ms({client:{request:async(g,y)=>(await e.auth(a)).request(g,y)},owner:l,
repo:c,patienceMs:rx,cache:n},i);try{let{next:g,verdict:y,refusals:S=[]}=await Fs(p,u);for(let b of S)e.log.warn(h,b);y&&e.log.info({...h,verdict:y.verdict,requests:p.api.spent},"judged"),await Promise.
all(g.map(b=>r({...o,key:b})))}catch(g){e.log[p.api.setback?"warn":"error"](h,Ae(g))}let{setback:d}=p.api;return d?.kind==="rate-limit"&&s.set(a,!0,{ttl:Math.ceil(d.waitMs)}),d&&{retryAfterMs:d.waitMs}}}async function nx({appId:e,privateKey:t,secret:r,baseUrl:i,logLevel:n,logFormat:s}){let o=at.defaults(a=>({...a,throttle:{enabled:!1},retry:{enabled:!1}}));return new Ue({appId:e,privateKey:t,secret:r,
baseUrl:i,logLevel:n,logFormat:s,Octokit:o}).ready()}function sx(e,t){let{installation:r,repository:i}=t,n=i?.owner?.login;return!r||!n?[]:ad(e,t).map(s=>({installation:r.id,owner:n,repo:i.name,key:s}))}
function wd(e,t,r){e.writeHead(t,{"content-type":"application/json"}).end(JSON.stringify(r))}async function xP(e){let t=pd(e),r=await nx(t),i=h=>n.add(h),n=fd(vd(r,t.appId,i),t.coalesceMs);r.onAny(({name:h,
payload:m})=>Promise.all(sx(h,m).map(i)));let s=0,o=()=>{s++,cd(r,i).catch(h=>r.log.error(Ae(h))).finally(()=>s--)},a=await r.getNodeMiddleware({path:t.webhookPath}),l=ix((h,m)=>{(async()=>{if(h.url===
"/healthz"){let{pending:d,retrying:g}=await n.backlog();wd(m,200,{status:"ok",pending:d+s,retrying:g})}else await a(h,m)||wd(m,404,{error:"not found"})})().catch(()=>m.destroy())});await ms(l.listen(t.
port,t.host),"listening").catch(h=>{throw new Ee(`The App cannot listen on port ${t.port} (${h.code}).`,"Set PORT and HOST to an address that is free.")});let c=setInterval(o,t.sweepMs),u=Promise.race(
[ms(process,"SIGTERM"),ms(process,"SIGINT")]);process.on("SIGHUP",o),o(),r.log.info({port:l.address().port,path:t.webhookPath},"listening"),await u,clearInterval(c),l.close(),await n.close(),l.closeAllConnections()}export{xP as serve};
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
