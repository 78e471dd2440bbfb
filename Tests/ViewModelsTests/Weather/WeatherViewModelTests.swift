import Providers
import Sample
import Testing

@testable import ViewModels

@MainActor
struct WeatherViewModelTests {
    private let bench = SampleBench()

    @Test func theFirstPlaceThatIsChosenIsSavedAndForecast() throws {
        let weather = bench.show(bench.container.makeWeather())
        #expect(weather.choices == [nil] && weather.hasReadSavedPlaces && weather.forecast == nil)

        weather.query = "santa"
        bench.wait()
        let place = try #require(weather.selectedRow)
        weather.show(place)
        #expect(weather.shownPlace?.name == "Santa Brisa" && weather.isSaved(place) && weather.query.isEmpty)
        #expect(weather.forecast?.forecast != nil)
    }

    @Test func opensOnTheFirstSavedPlaceAndASearchHidesItsForecast() {
        bench.container.places.seed(with: Place.sample)
        let weather = bench.show(bench.container.makeWeather())
        #expect(weather.choices == Place.sample && weather.shownPlace == Place.sample.first)
        weather.query = "upper"
        #expect(weather.shownPlace == nil)
    }

    @Test func theTabAndTheTabBarShareOneForecastAndItsUnits() {
        bench.container.places.seed(with: Place.sample)
        let status = bench.container.makeStatus()
        let weather = bench.show(bench.container.makeWeather())
        #expect(bench.requests(to: "api.open-meteo.com").count == 1 && status.weather?.units == .imperial)
        weather.forecast?.switchUnits()
        #expect(weather.forecast?.units == .metric && status.weather?.units == .metric)
    }
}
