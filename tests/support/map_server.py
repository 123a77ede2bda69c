"""``python map_server.py IMAGE`` serves a raster on loopback as XYZ tiles and as WMS, and prints its port.

Under ``/flaky``, every other row of tiles fails.
"""

import sys
import uuid
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from osgeo import gdal

HALF_WORLD_M = 20037508.342789244
CAPABILITIES = """<WMS_Capabilities version="1.3.0" xmlns:xlink="http://www.w3.org/1999/xlink"><Capability>
<Request><GetMap><Format>image/png</Format>
<DCPType><HTTP><Get><OnlineResource xlink:href="http://127.0.0.1:{port}/wms?"/></Get></HTTP></DCPType></GetMap></Request>
<Layer><Name>ortho</Name><CRS>EPSG:32617</CRS>
<BoundingBox CRS="EPSG:32617" minx="499000" miny="3299000" maxx="501000" maxy="3301000"/></Layer>
</Capability></WMS_Capabilities>"""


def picture(bounds, crs, width, height):
    warped = gdal.Warp(
        "", sys.argv[1], format="MEM", outputBounds=bounds, dstSRS=crs, width=width, height=height, dstAlpha=True
    )
    path = f"/vsimem/{uuid.uuid4()}.png"
    gdal.Translate(path, warped, creationOptions=["ZLEVEL=1"])
    return gdal.VSIFReadL(1, gdal.VSIStatL(path).size, gdal.VSIFOpenL(path, "rb"))


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        address = urlsplit(self.path)
        query = {key.upper(): value for key, value in parse_qsl(address.query)}
        if address.path.startswith("/xyz/") or (address.path.startswith("/flaky/") and int(address.path[-1]) % 2):
            zoom, col, row = map(int, address.path.split("/")[2:])
            side = 2 * HALF_WORLD_M / 2**zoom
            left, top = col * side - HALF_WORLD_M, HALF_WORLD_M - row * side
            self.answer("image/png", picture((left, top - side, left + side, top), "EPSG:3857", 256, 256))
        elif query.get("REQUEST") == "GetCapabilities":
            self.answer("text/xml", CAPABILITIES.format(port=self.server.server_port).encode())
        elif query.get("REQUEST") == "GetMap":
            bounds = [float(side) for side in query["BBOX"].split(",")]
            self.answer("image/png", picture(bounds, query["CRS"], int(query["WIDTH"]), int(query["HEIGHT"])))
        else:
            self.send_error(503)

    def answer(self, kind, body):
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


if __name__ == "__main__":
    gdal.UseExceptions()
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    print(server.server_port, flush=True)
    server.serve_forever()
